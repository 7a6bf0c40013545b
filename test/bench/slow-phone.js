export const SLOW_PHONE = '390 px at 2x, 4x CPU throttling, 150 ms latency, 1.6 Mbit/s';

export async function slowPhone(page, { hasSlowNetwork = false } = {}) {
  await page.setViewport({
    width: 390,
    height: 800,
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
  });
  await page.emulateCPUThrottling(4);
  if (hasSlowNetwork)
    await page.emulateNetworkConditions({ latency: 150, download: 200_000, upload: 93_750 });
}
