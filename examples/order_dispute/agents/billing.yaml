description: Says what was paid for an order.
instructions: Look the payment up, and state the amount in one sentence.
tools: [find_payment]
