const WIDTH = 30;

/** A bar on standard error. Into a file or a pipe it prints a line at each tenth. */
export function progressBar(total: number) {
  let done = 0;
  return () => {
    done += 1;
    const filled = Math.floor((done / total) * WIDTH);
    const bar = `[${'#'.repeat(filled).padEnd(WIDTH, '.')}] ${done}/${total}`;
    if (process.stderr.isTTY) process.stderr.write(done < total ? `\r${bar}` : '\r\x1b[K');
    else if (done % Math.ceil(total / 10) === 0) process.stderr.write(`${bar}\n`);
  };
}
