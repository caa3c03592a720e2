/** The PNG of an SVG image, in base64. Only a page has a canvas to draw it on. */
export async function rasterise(svgUri: string): Promise<string> {
  const image = new Image();
  // `decode` would wait for a frame, which a page in the background may never get.
  await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject, src: svgUri }));
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return canvas.toDataURL('image/png').split(',')[1];
}
