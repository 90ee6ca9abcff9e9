/** VS Code has no way to read another's widgets, so these are recorded as the extension creates them. */
import { tests, window } from 'vscode';

export const widgets = {
  picks: [],
  messages: [],
  trees: {},
  statusItems: [],
  controllers: [],
  marks: {},
  runs: [],
};
/** Functions that stand in for the user, one for each coming list or question, given its choices. */
export const answers = [];

export function forgetWidgets() {
  for (const list of [widgets.picks, widgets.messages, widgets.runs, answers]) list.length = 0;
}

function watch(owner, name, record) {
  const real = owner[name].bind(owner);
  owner[name] = (...args) => {
    const result = real(...args);
    return record(result, ...args) ?? result;
  };
}

function recordRun(run) {
  const record = { outcomes: [], ended: false };
  widgets.runs.push(record);
  const outcome = (state) => (item, message) => {
    record.outcomes.push({ label: item.label, state, message });
    run[state](item, message);
  };
  const end = () => {
    record.ended = true;
    run.end();
  };
  return { ...run, passed: outcome('passed'), failed: outcome('failed'), errored: outcome('errored'), end };
}

watch(window, 'createQuickPick', (pick) => void widgets.picks.push(pick));
watch(window, 'createStatusBarItem', (item) => void widgets.statusItems.push(item));
watch(window, 'createTreeView', (_view, id, options) => void (widgets.trees[id] = options.treeDataProvider));
watch(tests, 'createTestController', (controller) => {
  widgets.controllers.push(controller);
  watch(controller, 'createTestRun', recordRun);
});

// Editors are frozen, so each is handed out behind a stand-in that notes the text that it is told to mark.
const visibleEditors = Object.getOwnPropertyDescriptor(window, 'visibleTextEditors').get;
Object.defineProperty(window, 'visibleTextEditors', {
  get: () =>
    visibleEditors().map((editor) => {
      const value = (type, marks) => {
        const texts = marks.map((mark) => editor.document.getText(mark.range ?? mark).trim());
        widgets.marks[type.key] = [...new Set(texts)];
        editor.setDecorations(type, marks);
      };
      return Object.create(editor, { setDecorations: { value } });
    }),
});

window.showQuickPick = async (items) => answers.shift()?.(await items);
for (const name of ['showInformationMessage', 'showWarningMessage', 'showErrorMessage']) {
  window[name] = async (text, ...rest) => {
    const choices = rest.filter((choice) => typeof choice === 'string');
    widgets.messages.push({ name, text, choices, detail: rest[0]?.detail });
    return choices.length > 0 ? answers.shift()?.(choices) : undefined;
  };
}

/** A tree view as indented lines of `label: description`. */
export async function linesOf(provider, parent?, indent = '') {
  const lines = [];
  for (const node of await provider.getChildren(parent)) {
    const { label, description, collapsibleState } = provider.getTreeItem(node);
    lines.push(`${indent}${label}${description ? `: ${description}` : ''}`);
    if (collapsibleState) lines.push(...(await linesOf(provider, node, `${indent}  `)));
  }
  return lines;
}
