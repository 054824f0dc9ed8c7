// The draft, kept in this browser, and the ways of replacing it or taking it away.
import { asFile, element, find, get, post } from "./page.js";

const KEY = "scenario-draft";
const LONGEST_NAME = 60;

export function storedDraft() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export function storeDraft(text) {
  try {
    localStorage.setItem(KEY, text);
    find("unsaved").hidden = true;
  } catch {
    find("unsaved").hidden = false;
  }
}

const isUnsaved = () => !find("unsaved").hidden;

export const firstTemplate = () => orTrouble(() => get(find("template-list").querySelector("button").value));

async function orTrouble(work) {
  find("trouble").hidden = true;
  try {
    return await work();
  } catch (error) {
    Object.assign(find("trouble"), { textContent: error.message, hidden: false });
    return null;
  }
}

function ask(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) =>
    dialog.addEventListener("close", () => answer(dialog.returnValue), { once: true }),
  );
}

export function offerFiles(editor, titleOf) {
  async function replaceWith(read) {
    const text = await orTrouble(read);
    const hasDraft = Boolean(storedDraft()?.trim()) || isUnsaved();
    if (text !== null && (!hasDraft || (await ask(find("replace"))))) editor.replace(text);
  }

  find("templates").addEventListener("click", async () => {
    const address = await ask(find("template-list"));
    if (address) await replaceWith(() => get(address));
  });

  const picker = find("file");
  find("open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    // One byte past the limit is enough for the server to say that it is too large.
    const file = picker.files[0]?.slice(0, Number(picker.dataset.mostBytes) + 1);
    if (file) await replaceWith(async () => (await post(picker.dataset.address, file)).text);
    picker.value = "";
  });

  find("download").addEventListener("click", () => {
    const href = URL.createObjectURL(asFile(editor.text()));
    element("a", { href, download: `${[...titleOf()].slice(0, LONGEST_NAME).join("")}.yaml` }).click();
  });

  // Another tab's edits come here, so that neither overwrites the other's with an older draft.
  function catchUp() {
    const stored = storedDraft();
    if (stored !== null && stored !== editor.text() && !isUnsaved()) editor.replace(stored);
  }
  addEventListener("storage", catchUp);
  addEventListener("pageshow", catchUp);
  addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
}
