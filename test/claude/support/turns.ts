/**
 * What the mock model says. A turn is a string, a block from here, a list of those (parallel calls),
 * or a function from the request to any of them.
 */

export const useTool = (name, input) => ({ type: 'tool_use', name, input });

/** Starts a subagent and waits for it. It plays `turns`, and is told apart by its prompt. */
export function useAgent(prompt, turns = [], input = {}) {
  const call = { description: 'Test agent', subagent_type: 'general-purpose', run_in_background: false };
  return { ...useTool('Agent', { ...call, prompt, ...input }), turns };
}
