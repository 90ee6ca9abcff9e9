version: 2
plugin: billing

triggers:
  - id: billing-audit
    keywords: [billing-audit, 정산 점검]
    command: /team:billing-audit
    description: Compare this month's invoices with the ledger.
