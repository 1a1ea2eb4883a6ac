// Draws everything in resources/. Run `node scripts/draw-icons.js` after a change here, and commit the results.
import { mkdirSync, writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';

const resources = new URL('../resources/', import.meta.url);

const svg = (body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><title>Loose Ends</title>${body}</svg>\n`;

/** A ball of thread whose end has come loose, shrunk about the centre by `scale`. */
const thread = (colour, width, scale = 1) =>
  `<g fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" ` +
  `transform="translate(16 16) scale(${scale}) translate(-16 -16)">` +
  '<circle cx="14" cy="15" r="11"/>' +
  '<path d="M6.2 22.8C8 15 13 9.5 20.5 6.2M13 25.9C14.5 20 18.5 15.5 24.8 13.2M9.3 5.1C10.3 8 11.5 10 13.3 11.2"/>' +
  '<path d="M14 26C19 26 20 29.5 24 29.5S28.5 26.5 30 25"/></g>';

/** Cuts a gap around the dot, so that it reads as a badge at 16 pixels. */
const withDot = (body, colour) =>
  '<mask id="gap"><rect width="32" height="32" fill="#fff"/><circle cx="25.5" cy="6.5" r="8.5"/></mask>' +
  `<g mask="url(#gap)">${body}</g><circle cx="25.5" cy="6.5" r="6" fill="${colour}"/>`;

/** Linux and Windows do not tint tray icons, so these bring their own background. */
const onTile = (colour) =>
  `<rect x="1" y="1" width="30" height="30" rx="8" fill="${colour}"/>${thread('#fff', 2.8, 0.74)}`;

const icon = svg(
  '<linearGradient id="tile" x2="0" y2="1"><stop stop-color="#7377ee"/><stop offset="1" stop-color="#4a48c4"/></linearGradient>' +
    `<rect x="2.5" y="2.5" width="27" height="27" rx="6.2" fill="url(#tile)"/>${thread('#fff', 2.1, 0.6)}`,
);
const template = thread('#000', 2.5);

function draw(name, source, size) {
  const image = new Resvg(source, { fitTo: { mode: 'width', value: size }, font: { loadSystemFonts: false } });
  writeFileSync(new URL(name, resources), image.render().asPng());
}

mkdirSync(new URL('tray/', resources), { recursive: true });
writeFileSync(new URL('icon.svg', resources), icon);
draw('icon.png', icon, 512);
draw('tray/quiet.png', svg(onTile('#666a76')), 32);
draw('tray/waiting.png', svg(withDot(onTile('#5558d9'), '#f59e0b')), 32);
for (const [name, body] of Object.entries({ quiet: template, waiting: withDot(template, '#000') })) {
  draw(`tray/${name}Template.png`, svg(body), 16);
  draw(`tray/${name}Template@2x.png`, svg(body), 32);
}
