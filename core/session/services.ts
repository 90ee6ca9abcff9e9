/** The chat services' requests. In each, the text is shown as it is: no markup, no link preview and no mention. */
import { markdownText, truncate } from '../text/display';
import { fieldsOf, textOf, type Fields } from './fields';

interface WebhookRequest {
  readonly url: string;
  readonly body: object;
}

const SLACK_ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
const DISCORD_SUPPRESS_EMBEDS = 1 << 2;

function slack({ webhookUrl }: Fields, text: string): WebhookRequest {
  const escaped = truncate(
    text.replace(/[&<>]/g, (sign) => SLACK_ESCAPES[sign]!),
    4000,
  );
  return {
    url: String(webhookUrl),
    body: { text: escaped, mrkdwn: false, unfurl_links: false, unfurl_media: false },
  };
}

function discord({ webhookUrl }: Fields, text: string): WebhookRequest {
  const content = truncate(text.split('\n').map(markdownText).join('\n'), 2000);
  return {
    url: String(webhookUrl),
    body: { content, allowed_mentions: { parse: [] }, flags: DISCORD_SUPPRESS_EMBEDS },
  };
}

function telegram({ botToken, chatId, apiUrl }: Fields, whole: string): WebhookRequest {
  const text = truncate(whole, 4096);
  const server = textOf(apiUrl)?.replace(/\/$/, '') ?? 'https://api.telegram.org';
  return {
    url: `${server}/bot${String(botToken)}/sendMessage`,
    body: {
      chat_id: chatId,
      text,
      // Telegram finds mentions and links even in plain text, but not in a code block.
      entities: [{ type: 'pre', offset: 0, length: text.length }],
      link_preview_options: { is_disabled: true },
    },
  };
}

export const SERVICES = new Map(Object.entries({ slack, discord, telegram }));

/** Discord and Telegram give the wait in the body of a 429, and Slack in a header. */
export function retrySeconds(body: Fields, header: string | undefined): number {
  const given = body.retry_after ?? fieldsOf(body.parameters).retry_after ?? header ?? 1;
  return Number(given) >= 0 ? Number(given) : 1;
}
