export const accountsCrop = {
  crop: {
    title: 'Crop your picture',
    hint: 'Drag and zoom the photo until you fit in the circle.',
    frame: 'Your photo. The arrow keys move it, and plus and minus zoom.',
    zoom: 'Zoom',
    use: 'Use this picture',
    unchanged: 'Your picture hasn’t changed.',
    unreadable:
      'This browser can’t open this file. It may be damaged, or in a format such as HEIC. Choose a JPEG or a PNG, or a screenshot of the photo.',
  },
} as const;
