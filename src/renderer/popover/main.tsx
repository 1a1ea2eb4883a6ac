import { mount } from '../common/mount.tsx';
import { Popover } from './popover.tsx';
import './popover.css';

// The popover has to be right at the moment it opens.
mount(<Popover />, { followWhileHidden: true });
