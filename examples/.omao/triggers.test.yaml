cases:
  - prompt: ok merged. docsync next
    expect: /team:docsync
  - prompt: 운영에 정기 배포 진행해줘
    expect: /team:release
  - name: a release needs a target
    prompt: ship-it
    expect: null
  - prompt: 문서 동기화가 뭐야?
    expect: null
  - prompt: 이번 달 정산 점검 해줘
    expect: /team:billing-audit
