/** Takes files dropped anywhere on the page, which the browser would otherwise leave it to show. */
export function watchDrops(onFiles: (files: File[]) => void) {
  const take = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  };
  addEventListener('dragover', take);
  addEventListener('drop', take);
  return () => {
    removeEventListener('dragover', take);
    removeEventListener('drop', take);
  };
}
