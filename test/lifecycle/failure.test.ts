import assert from 'node:assert/strict';
import { test } from 'node:test';
import { guidanceFor } from '../../core/session/failure';

test('errors in a Korean locale get the advice that English ones do', () => {
  for (const [korean, advice] of [
    ['cat: x: 그런 파일이나 디렉터리가 없습니다', /path does not exist/],
    ['bash: jq: 명령어를 찾을 수 없음', /not installed/],
    ['touch: /etc/x: 허가 거부', /Permission was denied/],
    ['장치에 남은 공간이 없음', /disk is full/],
    ['주소가 이미 사용 중입니다', /port is taken/],
    ['연결이 거부됨', /connection failed/],
  ])
    assert.match(guidanceFor(korean), advice);
});
