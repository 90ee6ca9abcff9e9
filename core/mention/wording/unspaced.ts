import type { ClauseKind } from '../mention';
import type { FeatureSource, ReasonAt } from './features';

/** Signs of Japanese and Chinese that act alike. The model learns what each group means on each side. */
const SIGNS: readonly (readonly [name: ClauseKind | 'asking' | 'running', pattern: RegExp])[] = [
  [
    'asking',
    /[请請帮幫]|麻[烦煩]|一下|一[遍次轮輪]|吧|[给給]我|ください|お願い|よろしく|頼む|ましょ|ほしい|[てで]$|て[おみくも]/,
  ],
  [
    'running',
    /用|跑|[运運执執]行|[启啟][动動]|[开開][始启啟]|切[换換]|[进進][入行]|[来來做]|実行|起動|開始|使っ|回し|走らせ|かけ/,
  ],
  [
    'question',
    /什[么麼]|啥|怎[么麼]|如何|哪|是否|是不是|多[少久]|[区區][别別]|解[释釋]|[吗嗎呢]|とは|何|なぜ|なんで|どう|どこ|どの|いつ|違い|方法|ですか|ますか/,
  ],
  [
    'report',
    /昨[天日]|上[次周]|[刚剛]|之前|已[经經]|每次|[了过過]$|[报報出][错錯]|失[败敗]|[总總老]是|一直|太|很|[觉覺]得|した|った|され|て[いる]|らしい|遅い|便利|^が/,
  ],
  ['plan', /打算|以[后後]|考[虑慮]|自己|明天|下周|予定|つもり|自分で|来週|後で|あとで/],
  [
    'subject',
    /^[的の]|配置|文[档檔件]|日[志誌]|[脚腳]本|按[钮鈕]|[页頁]面|功能|[结結]果|[关關][于於]|について|という|設定|ドキュメント|ログ|ボタン|画面|機能/,
  ],
];

export const unspacedFeatures: FeatureSource = ({ words, at, first, last }, { origin }, add) => {
  const text = (from: number, to: number): string =>
    (from < first ? '^' : '') +
    words.slice(Math.max(first, from), Math.min(last, to)).join('') +
    (to > last ? '$' : '');
  for (let length = 1; length <= 4; length++) {
    add(`next ${text(at + 1, at + 1 + length)}`, at + 1);
    if (length === 4) break;
    add(`previous ${text(at - length, at)}`, at - length);
    add(`end ${text(last - length, last)}`, last - length);
  }
  add(`asks ${words[last] === '?'}`, last);
  const from = Math.max(first, words.lastIndexOf(',', at) + 1);
  const comma = words.indexOf(',', at);
  const to = comma < 0 ? last : Math.min(comma, last);
  const zones = { '<<': [first, from], '<': [from, at], '>': [at + 1, to], '>>': [to, last] } as const;
  for (const [zone, [start, end]] of Object.entries(zones)) {
    const stretch = text(start, end);
    for (const [name, pattern] of SIGNS) {
      const offset = stretch.search(pattern);
      const index = Math.min(start + Math.max(offset, 0), last - 1);
      add(`${zone} ${name} ${offset >= 0}`, index);
      if (offset >= 0) add(`${zone} ${name} ${origin} ${offset < 2} ${stretch.length - offset < 4}`, index);
    }
    for (let index = start; index < end; index++) {
      add(`${zone} ${words[index]}`, index);
      add(`${zone} ${text(index, index + 2)}`, index);
    }
  }
};

export const unspacedReason: ReasonAt = ({ words }, index) => {
  const text = words
    .slice(index, index + 4)
    .map((word) => word[0])
    .join('');
  for (const [name, pattern] of SIGNS) {
    const match = name === 'asking' || name === 'running' ? null : pattern.exec(text);
    if (match?.index === 0) return [name as ClauseKind, match[0].length];
  }
  return [];
};
