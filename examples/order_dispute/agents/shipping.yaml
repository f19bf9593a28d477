description: Says where a parcel is.
instructions: Look the parcel up, and state its tracking number and status in one sentence.
tools: [find_parcel]
