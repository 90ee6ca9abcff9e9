import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FEATURE_IDS } from '../../core/config/features';
import { readUserConfig, USER_CONFIG_KEYS } from '../../core/config/user-config';
import schema from '../../schemas/user-config.schema.json';
import { sandbox, writeFiles } from '../support/sandbox';
import { replyIn } from './support';

function withConfig(config, files = {}) {
  const box = sandbox(files);
  writeFiles(box.config, { 'oma-triggers/config.json': config });
  return box;
}

const messageFor = async (box) => JSON.parse((await replyIn(box, 'ops-mode')).stdout ?? '{}').systemMessage;

test('the schema for editors has the keys and features that the reader knows', () => {
  assert.deepEqual(Object.keys(schema.properties).sort(), USER_CONFIG_KEYS.toSorted());
  assert.deepEqual(schema.properties.features.items.enum, FEATURE_IDS);
});

test('features given as text mean the same as a list', async () => {
  assert.deepEqual(readUserConfig({ features: 'triggers, guards' }).features, ['triggers', 'guards']);
  assert.equal(await messageFor(withConfig({ features: 'triggers' })), 'Trigger match: /oma:agenticops');
});

for (const [config, said] of [
  ['{\n"features": ["trigers"]}', /config\.json:2: .*"trigers".*read as "triggers"[^]*Trigger match/],
  [{ features: ['Triggers', 'frobnicate'] }, /"frobnicate" is unknown, and is ignored[^]*Trigger match/],
  [{ feature: ['guards'] }, /Did you mean "features"[^]*Trigger match/],
  [{ defaults: 'false' }, /^OMA Triggers: .*true or false\.$/],
  [{ note: 'mine' }, /^Trigger match/],
  [{ features: null }, /^Trigger match/],
]) {
  test(`with ${JSON.stringify(config)} the user is told ${said}`, async () =>
    assert.match(await messageFor(withConfig(config)), said));
}

for (const config of [{ features: { triggers: true } }, { features: [7] }, []]) {
  test(`the hook and the CLI refuse ${JSON.stringify(config)} in the same words`, async () => {
    const box = withConfig(config);
    const { status, stderr } = box.cli(['match', 'ops-mode']);
    assert.equal(status, 2);
    assert.equal(await messageFor(box), stderr.trim().replace('oma-triggers', 'OMA Triggers'));
  });
}

test('a misspelt key keeps its guard, and grants nothing', async () => {
  const box = withConfig(
    { features: ['gaurds'], allow_commands: ['ls'] },
    { '.omao/oma-triggers.json': { confirm_before: ['git push'] } },
  );
  const send = (hook_event_name, command) =>
    replyIn(box, { hook_event_name, tool_name: 'Bash', tool_input: { command } });
  assert.match((await send('PreToolUse', 'git push')).stdout, /"ask".*git push/);
  assert.deepEqual(await send('PermissionRequest', 'ls'), {});
});

test('the hook speaks the language of the config, else Korean if the terminal or the editor does', () => {
  const isKorean = (config, LANG, registered?) => {
    const box = withConfig(config, { '.omao/triggers.json': '{' });
    writeFiles(box.config, { 'oma-triggers.registration.json': { language: registered } });
    return /[가-힣]/.test(box.hook('ops-mode', { env: { LANG } }).stdout);
  };
  assert.ok(isKorean({}, 'ko_KR.UTF-8', 'en'));
  assert.ok(isKorean({}, 'de_DE.UTF-8', 'ko'));
  assert.ok(isKorean({ language: 'ko' }, 'C'));
  assert.ok(isKorean('{', 'ko_KR.UTF-8'));
  assert.ok(!isKorean({ language: 'en' }, 'ko_KR.UTF-8', 'ko'));
  assert.ok(!isKorean({}, 'en_US.UTF-8'));
});

test('match says when the hook would not answer, or reads the config otherwise than it is written', () => {
  assert.match(
    withConfig({ features: ['guards'] }).cli(['match', 'ops-mode']).stderr,
    /hook suggests nothing/,
  );
  assert.match(withConfig({ features: ['trigers'] }).cli(['match', 'ops-mode']).stderr, /read as "triggers"/);
  const broken = withConfig({}, { '.omao/oma-triggers.json': '{' });
  assert.match(broken.cli(['match', 'ops-mode']).stderr, /every command counts as sensitive/);
});
