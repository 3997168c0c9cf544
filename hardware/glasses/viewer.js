const HOLD_MS = 2200;
const FRAME_MS = 120;
const screen = document.querySelector("canvas").getContext("2d");
const status = document.querySelector("[role=status]");
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const post = (route) => fetch(route, { method: "POST" });

for (const button of document.querySelectorAll("[data-press]")) {
  button.onclick = () => post(`press/${button.dataset.press}`);
}

for (const button of document.querySelectorAll("[data-pitch]")) {
  button.onclick = async () => {
    button.disabled = true;
    await post(`pitch/${button.dataset.pitch}`);
    await pause(HOLD_MS);
    await post("pitch/0");
    button.disabled = false;
  };
}

async function watch() {
  try {
    const picture = await (await fetch("display.png")).blob();
    screen.drawImage(await createImageBitmap(picture), 0, 0);
  } catch {
    screen.clearRect(0, 0, 256, 256);
    status.textContent = "The Oracle has stopped. Its next run prints a new address.";
    return;
  }
  await pause(FRAME_MS);
  requestAnimationFrame(watch);
}

status.textContent = "Speak, or type in the terminal.";
watch();
