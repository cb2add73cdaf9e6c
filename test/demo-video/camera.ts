import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const FRAMES_A_SECOND = 25;

/** Runs in the page: draws where the finger lands, above any dialog. */
function showFinger(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  const finger = Object.assign(document.createElement('div'), { id: 'finger', popover: 'manual' });
  finger.style.cssText = `margin:0;inset:${y + height / 2 - 26}px auto auto ${x + width / 2 - 26}px;width:52px;height:52px;
    border-radius:50%;border:3px solid #fff;background:#ff8a66b0;box-shadow:0 0 0 6px #ff8a6650`;
  document.body.append(finger);
  finger.showPopover();
}

/** Films a page frame by frame, so that the video is the same however slow the machine. */
export function createCamera(page) {
  const folder = mkdtempSync(join(tmpdir(), 'bientot-video-'));
  let frames = 0;

  async function hold(seconds) {
    await page.waitForFunction(() => !document.querySelector('.animate-pulse, .animate-spin'));
    const still = join(folder, `still-${frames}.png`);
    await page.screenshot({ path: still });
    const count = Math.round(seconds * FRAMES_A_SECOND);
    for (let copy = 0; copy < count; copy++) symlinkSync(still, join(folder, `${frames++}.png`));
    return still;
  }

  return {
    hold,
    async tap(control) {
      await control.evaluate(showFinger);
      await hold(0.4);
      await page.locator('#finger').evaluate((finger) => finger.remove());
      await control.tap();
    },
    /** The last view fills what is left of the time. H.264 is the one format that every phone plays. */
    async save(ffmpeg, file, seconds) {
      const left = seconds - frames / FRAMES_A_SECOND;
      if (left < 1) throw new Error(`the scenes leave no time for the last view of a ${seconds}-second video`);
      await hold(left);
      const input = ['-framerate', `${FRAMES_A_SECOND}`, '-i', join(folder, '%d.png')];
      const encoding = '-vf scale=600:-2,format=yuv420p -c:v libx264 -preset slow -crf 25 -movflags +faststart';
      execFileSync(ffmpeg, ['-y', '-loglevel', 'error', ...input, ...encoding.split(' '), file]);
    },
    discard: () => rmSync(folder, { recursive: true }),
  };
}
