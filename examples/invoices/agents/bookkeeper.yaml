description: Reads the figures of one invoice.
instructions: |
  You read one invoice. Copy each value as it is printed, with its currency, and put the file's marker after it,
  as in "120.00 EUR [S1]". Do not calculate anything. Use null for a value that the invoice does not give.
output_schema:
  type: object
  additionalProperties: false
  required: [supplier, number, date, net, vat, total]
  properties:
    supplier: &cited {type: [string, "null"], pattern: '\[S\d+\]$'}
    number: *cited
    date: *cited
    net: *cited
    vat: *cited
    total: *cited
policy:
  budget: {rounds: 6, tokens: 100000}
  output: {citations: required}
