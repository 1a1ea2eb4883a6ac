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

/** The nearest box that lies wholly inside the area, and is no smaller than it must be. */
export function fitInto(box: Box, area: Box): Box {
  const width = Math.min(box.width, area.width);
  const height = Math.min(box.height, area.height);
  return {
    x: clamp(box.x, area.x, area.x + area.width - width),
    y: clamp(box.y, area.y, area.y + area.height - height),
    width,
    height,
  };
}
