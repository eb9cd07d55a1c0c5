// Screenshots.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { PNG } from 'pngjs';

/** Saves a screen (anything with width, height and colorAt) turned clockwise by `turn`. */
export function savePng(path, screen, turn = 0) {
  for (let turned = 0; turned < turn; turned += 90) screen = quarterTurn(screen);
  const { width, height } = screen;
  const png = new PNG({ width, height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      png.data.set([...screen.colorAt(x, y), 255], (y * width + x) * 4);
    }
  }
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, PNG.sync.write(png, { filterType: 0, deflateLevel: 1 }));
}

function quarterTurn(screen) {
  return {
    width: screen.height,
    height: screen.width,
    colorAt: (x, y) => screen.colorAt(y, screen.height - 1 - x),
  };
}
