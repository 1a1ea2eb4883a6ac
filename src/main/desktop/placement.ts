interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const MARGIN = 8;

const clamp = (value: number, lowest: number, highest: number) =>
  Math.round(Math.max(lowest, Math.min(value, highest)));

/** Where a popover stands: as near to its anchor as the work area allows, whichever edge the tray is on. */
export function placeNear(anchor: Box, size: Pick<Box, 'width' | 'height'>, area: Box): Box {
  const isInUpperHalf = anchor.y < area.y + area.height / 2;
  const y = isInUpperHalf ? anchor.y + anchor.height + MARGIN : anchor.y - size.height - MARGIN;
  const x = anchor.x + (anchor.width - size.width) / 2;
  return {
    ...size,
    x: clamp(x, area.x + MARGIN, area.x + area.width - size.width - MARGIN),
    y: clamp(y, area.y + MARGIN, area.y + area.height - size.height - MARGIN),
  };
}
