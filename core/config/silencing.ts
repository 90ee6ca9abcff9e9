/** The key in JSON, and the word that starts a comment in YAML and Markdown, with which a finding is silenced. */
export const SILENCE = 'oma-ignore';

/** In Markdown, on a line of its own. The group is what follows `oma-ignore`. */
export const MARKDOWN_SILENCING = /(?<=^[ \t]*)<!-- ?oma-ignore(?![\w])(.*?)-->/gm;
