DROP TABLE IF EXISTS returns;
DROP TABLE IF EXISTS order_items;
DROP TABLE IF EXISTS orders;
DROP TABLE IF EXISTS products;

CREATE TABLE products (
    sku TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    category TEXT NOT NULL,
    price_cents INTEGER NOT NULL,
    grams INTEGER NOT NULL,
    in_stock INTEGER NOT NULL,
    about TEXT NOT NULL
);
INSERT INTO products VALUES
    ('TENT-1', 'Ridge Solo', 'tent', 18900, 1100, 7, 'For one person, spring to autumn.'),
    ('TENT-2', 'Ridge Duo', 'tent', 24900, 1750, 12, 'For two people, spring to autumn.'),
    ('TENT-4', 'Basecamp', 'tent', 42900, 4800, 0, 'For four people, all year.'),
    ('STOVE-1', 'Trail Stove', 'stove', 5450, 85, 31, 'Screws on to a gas canister.'),
    ('STOVE-2', 'Camp Kitchen', 'stove', 11900, 3900, 4, 'Two gas burners and a windshield.'),
    ('LAMP-1', 'Beam Headlamp', 'lamp', 3995, 78, 54, 'Rechargeable, with a red night light.'),
    ('LAMP-2', 'Glow Lantern', 'lamp', 2750, 210, 18, 'Hangs in a tent, and takes AA batteries.');

CREATE TABLE orders (
    order_id TEXT PRIMARY KEY,
    customer TEXT NOT NULL,
    status TEXT NOT NULL,
    discount_percent INTEGER NOT NULL,
    tracking TEXT,
    delivered_on TEXT
);
-- Deliveries count back from today, so that A1001 can still be returned and A1003 cannot.
INSERT INTO orders VALUES
    ('A1001', 'u42', 'delivered', 15, 'PX-48213', date('now', '-5 days')),
    ('A1002', 'u42', 'shipped', 0, 'PX-48977', NULL),
    ('A1003', 'u42', 'delivered', 0, 'PX-31560', date('now', '-90 days')),
    ('A1004', 'u43', 'delivered', 10, 'PX-47702', date('now', '-8 days')),
    ('A1005', 'u44', 'packed', 0, NULL, NULL);

CREATE TABLE order_items (
    order_id TEXT NOT NULL REFERENCES orders,
    sku TEXT NOT NULL REFERENCES products,
    quantity INTEGER NOT NULL,
    price_cents INTEGER NOT NULL,  -- of one, on the day of the order and before its discount
    PRIMARY KEY (order_id, sku)
);
INSERT INTO order_items VALUES
    ('A1001', 'TENT-2', 1, 24900),
    ('A1001', 'LAMP-1', 2, 3995),
    ('A1002', 'STOVE-1', 1, 5450),
    ('A1003', 'LAMP-2', 1, 2500),
    ('A1004', 'STOVE-2', 1, 11900),
    ('A1005', 'TENT-1', 1, 18900);

CREATE TABLE returns (
    order_id TEXT NOT NULL REFERENCES orders,
    sku TEXT NOT NULL REFERENCES products,
    quantity INTEGER NOT NULL,
    refund_cents INTEGER NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (order_id, sku)
);
