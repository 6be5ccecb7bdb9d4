// The image's health check. What it prints is shown by `docker inspect`.
try {
  const response = await fetch(`http://127.0.0.1:${process.env.REDRESS_PORT}/health/ready`);
  console.log(await response.text());
  process.exitCode = response.ok ? 0 : 1;
} catch (error) {
  console.log(error.cause?.message ?? error.message);
  process.exitCode = 1;
}
