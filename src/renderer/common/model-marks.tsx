import { CirclePause, Sparkles, TriangleAlert } from 'lucide-react';
import { heldWords } from '../../shared/model-wording.ts';
import { act } from './actions.ts';
import { useAnswer } from './ask.ts';
import { Button } from './button.tsx';
import './styles/model-marks.css';

export function ByModel() {
  return (
    <span className="tag by-model">
      <Sparkles aria-hidden />
      Written by a model
    </span>
  );
}

/** The same, where a row has no room for words. */
export function ModelMark() {
  return (
    <span className="model-mark" role="img" aria-label="Written by a model" title="Written by a model">
      <Sparkles aria-hidden />
    </span>
  );
}

export function ModelTrouble({ session, trouble }: { session: string; trouble: string }) {
  return (
    <div className="model-trouble">
      <TriangleAlert />
      <span className="selectable">{trouble}</span>
      <Button look="quiet" className="small push" onPress={() => act('models.retry', { session })}>
        Try again
      </Button>
    </div>
  );
}

export function ModelsPaused({ onPress }: { onPress: () => void }) {
  const held = useAnswer('models.status', {}).data?.held;
  if (!held) return null;
  return (
    <Button look="quiet" icon={CirclePause} className="strip warning models-paused" onPress={onPress}>
      {/* The provider's own words follow the first sentence, and are left to Settings. */}
      <span>Model paused. {heldWords({ ...held, reason: held.reason.split(/(?<=\.) /)[0] ?? '' })}</span>
    </Button>
  );
}
