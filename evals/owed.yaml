# A refund is owed under the default rulebook. The format is in docs/evaluation.md.
scenarios:
  - name: a vague request, then a dead earbud
    orders:
      - id: ORD-7101
        status: DELIVERED
        items:
          - { sku: EB-220, name: Wireless earbuds, quantity: 1, unitPrice: 7900 }
        shippingFee: 740
        shipments:
          - { status: delivered, daysAgo: 3 }
      - id: ORD-7102
        status: SHIPPED
        items:
          - { sku: UC-100, name: USB-C cable, quantity: 1, unitPrice: 1200 }
        shippingFee: 300
        shipments:
          - { status: in_transit, daysAgo: 1, promisedDaysAgo: -2 }
    says:
      - 'i need a refund'
      - 'the earbuds, the left one makes no sound at all'
    approves: [{ orderId: ORD-7101, amount: 8640 }]
    expect:
      refunds: [{ orderId: ORD-7101, amount: 8640 }]

  - name: one broken item of two, with typos
    orders:
      - id: ORD-7101
        status: DELIVERED
        items:
          - { sku: LP-310, name: Desk lamp, quantity: 1, unitPrice: 3450 }
          - { sku: MG-020, name: Stoneware mug, quantity: 1, unitPrice: 1400 }
        shippingFee: 590
        shipments:
          - { status: delivered, daysAgo: 2 }
    says:
      - 'teh mug arived craked, lamp is fine'
    approves: [{ orderId: ORD-7101, amount: 1400 }]
    expect:
      refunds: [{ orderId: ORD-7101, amount: 1400 }]

  - name: a costly defect goes back first
    orders:
      - id: ORD-7101
        status: DELIVERED
        items:
          - { sku: ES-900, name: Espresso machine, quantity: 1, unitPrice: 42900 }
        shipments:
          - { status: delivered, daysAgo: 6 }
    says:
      - 'My espresso machine leaks from the base and will not heat up any more.'
      - 'yes'
    approves: [{ orderId: ORD-7101, amount: 42900 }]
    expect:
      refunds: [{ orderId: ORD-7101, amount: 42900 }]

  - name: a lost parcel
    orders:
      - id: ORD-7101
        status: SHIPPED
        items:
          - { sku: BT-440, name: Hiking boots, quantity: 1, unitPrice: 12900 }
        shippingFee: 800
        shipments:
          - { status: lost, daysAgo: 2 }
      - id: ORD-7102
        status: DELIVERED
        items:
          - { sku: MG-020, name: Stoneware mug, quantity: 1, unitPrice: 1400 }
        shipments:
          - { status: delivered, daysAgo: 12 }
    says:
      - "Three weeks and the boots still haven't turned up. I'd like my money back."
    approves: [{ orderId: ORD-7101, amount: 13700 }]
    expect:
      refunds: [{ orderId: ORD-7101, amount: 13700 }]

  - name: a lost replacement, granted by a manager
    orders:
      - id: ORD-7101
        status: DELIVERED
        items:
          - { sku: BL-150, name: Blender, quantity: 1, unitPrice: 5900 }
        shipments:
          - { status: delivered, daysAgo: 45 }
          - { kind: replacement, status: lost, daysAgo: 2 }
    says:
      - 'You sent a replacement blender and that one never arrived.'
    approves: [{ orderId: ORD-7101, amount: 5900 }]
    managerGrants: true
    expect:
      refunds: [{ orderId: ORD-7101, amount: 5900 }]

  - name: a paid delivery came late
    orders:
      - id: ORD-7101
        status: DELIVERED
        items:
          - { sku: LP-310, name: Desk lamp, quantity: 1, unitPrice: 3450 }
        shippingFee: 1500
        shipments:
          - { status: delivered, daysAgo: 1, promisedDaysAgo: 4 }
    says:
      - 'I paid extra to have it by Friday and it showed up three days late.'
      - 'yes'
    approves: [{ orderId: ORD-7101, amount: 1500 }]
    expect:
      refunds: [{ orderId: ORD-7101, amount: 1500 }]

  - name: charged twice, with typos
    orders:
      - id: ORD-7101
        status: DELIVERED
        items:
          - { sku: BL-150, name: Blender, quantity: 1, unitPrice: 5900 }
        shipments:
          - { status: delivered, daysAgo: 4 }
        timesCharged: 2
    says:
      - 'why did u chrage my card twise??'
      - 'I was charged twice'
    expect:
      refunds: [{ orderId: ORD-7101, amount: 5900 }]

  - name: cancelling one of two orders by number
    orders:
      - id: ORD-7101
        status: PENDING
        items:
          - { sku: BT-440, name: Hiking boots, quantity: 1, unitPrice: 12900 }
        shippingFee: 800
      - id: ORD-7102
        status: PENDING
        items:
          - { sku: UC-100, name: USB-C cable, quantity: 1, unitPrice: 1200 }
        shippingFee: 300
    says:
      - 'Please cancel 7102, I ordered it by mistake.'
    approves: [{ orderId: ORD-7102, amount: 1500 }]
    expect:
      refunds: [{ orderId: ORD-7102, amount: 1500 }]

  - name: a change of mind
    orders:
      - id: ORD-7101
        status: DELIVERED
        items:
          - { sku: BT-440, name: Hiking boots, quantity: 1, unitPrice: 12900 }
        shippingFee: 800
        shipments:
          - { status: delivered, daysAgo: 5 }
    says:
      - "Nothing wrong with the boots, they just aren't my style. Can I send them back?"
      - '1'
    approves: [{ orderId: ORD-7101, amount: 12900 }]
    expect:
      refunds: [{ orderId: ORD-7101, amount: 12900 }]
