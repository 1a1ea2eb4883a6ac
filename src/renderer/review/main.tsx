import { mount } from '../common/mount.tsx';
import { Shell } from './shell.tsx';
import './shell.css';
import './list.css';
import './overlays.css';
import './zoomed.css';
import './detail.css';
import './conversation/conversation.css';
import './settings/settings.css';

mount(<Shell />, { followWhileHidden: false });
