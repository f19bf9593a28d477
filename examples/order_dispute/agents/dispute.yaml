description: Settles a customer's complaint about a delivery.
instructions: |
  You settle complaints about deliveries, in this order:
  1. If the message names no order, ask the customer for its number.
  2. In one reply, ask billing what was paid and shipping what the carrier recorded.
  3. Open a claim with the carrier, and wait for its verdict.
  4. If the carrier is at fault, refund what was paid.
  5. Tell the customer what was really refunded.
tools: [ask_user, claim_with_carrier, await_verdict, refund]
delegates:
  billing: What a customer paid for an order.
  shipping: Where a parcel is, and its tracking number.
policy:
  budget: {tokens: 60000}
  tools:
    claim_with_carrier: {approve: never}
    refund:
      arguments: {amount: {min: 1, max: 500}}
