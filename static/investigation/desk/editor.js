// CodeMirror, with each fault written under its line. Tab is left to the browser, so it leaves the editor.
import * as cm from "../../vendor/codemirror/codemirror.js";

const DEEPEST_HANG = 16;

const colours = cm.HighlightStyle.define([
  { tag: cm.tags.definition(cm.tags.propertyName), class: "key" },
  { tag: [cm.tags.string, cm.tags.special(cm.tags.string)], class: "quoted" },
  { tag: [cm.tags.labelName, cm.tags.typeName], class: "anchor" },
  { tag: cm.tags.comment, class: "comment" },
  { tag: [cm.tags.punctuation, cm.tags.meta], class: "mark" },
]);

const lineAt = (doc, number) => doc.line(Math.min(Math.max(number, 1), doc.lines));

// The stylesheet writes the causes. With a block widget under it, typing at a line's end ate the line break.
function marksFor(doc, found) {
  const marks = [...new Set(found.map(({ line }) => line))].map((number) => {
    const causes = found.filter(({ line }) => line === number).map(({ cause }) => cause);
    const attributes = { "data-causes": causes.join("\n") };
    return cm.Decoration.line({ class: "faulty", attributes }).range(lineAt(doc, number).from);
  });
  return cm.Decoration.set(marks, true);
}

const faultsFound = cm.StateEffect.define();
const faults = cm.StateField.define({
  create: () => cm.Decoration.none,
  update(marks, change) {
    const found = change.effects.find((each) => each.is(faultsFound));
    return found ? marksFor(change.newDoc, found.value) : marks.map(change.changes);
  },
  provide: (field) => cm.EditorView.decorations.from(field),
});

// A long line wraps to its own indentation, so that the file's shape stays visible.
const hangs = Array.from({ length: DEEPEST_HANG + 1 }, (_, columns) =>
  cm.Decoration.line({ attributes: { style: `--hang: ${columns}ch` } }),
);
const hangingIndent = cm.EditorView.decorations.compute(["doc"], ({ doc }) => {
  const marks = [];
  let from = 0;
  for (const line of doc.iterLines()) {
    marks.push(hangs[Math.min(/^[ -]*/.exec(line)[0].length, DEEPEST_HANG)].range(from));
    from += line.length + 1;
  }
  return cm.Decoration.set(marks);
});

export function makeEditor(host, { text, phrases, onEdit, onMove }) {
  // Outside a shadow root CodeMirror adds a <style> element, which our content security policy forbids.
  const root = host.attachShadow({ mode: "open" });
  const sheet = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: host.dataset.styles,
  });
  root.append(sheet);
  const view = new cm.EditorView({
    root,
    parent: root,
    doc: text,
    extensions: [
      cm.yaml(),
      cm.syntaxHighlighting(colours),
      cm.lineNumbers(),
      cm.highlightActiveLineGutter(),
      cm.highlightSpecialChars(),
      cm.bracketMatching(),
      cm.history(),
      cm.search({ top: true }),
      cm.keymap.of([...cm.defaultKeymap, ...cm.historyKeymap, ...cm.searchKeymap]),
      cm.EditorView.lineWrapping,
      hangingIndent,
      faults,
      cm.EditorState.phrases.of(phrases),
      cm.EditorView.contentAttributes.of({ "aria-label": host.dataset.label, tabindex: "0" }),
      cm.EditorView.updateListener.of((update) => {
        if (update.docChanged) onEdit();
        else if (update.selectionSet) onMove();
      }),
    ],
  });
  sheet.addEventListener("load", () => view.requestMeasure());

  return {
    text: () => view.state.doc.toString(),
    line: () => view.state.doc.lineAt(view.state.selection.main.head).number,
    isComposing: () => view.compositionStarted,
    focus: () => view.focus(),
    replace(insert) {
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, selection: { anchor: 0 }, effects: faultsFound.of([]), scrollIntoView: true });
    },
    goTo(number) {
      const anchor = lineAt(view.state.doc, number).to;
      view.dispatch({
        selection: { anchor },
        effects: cm.EditorView.scrollIntoView(anchor, { y: "center" }),
      });
    },
    showFaults: (found) => view.dispatch({ effects: faultsFound.of(found) }),
  };
}
