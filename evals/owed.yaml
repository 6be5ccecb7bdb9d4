# A refund is owed under the default rulebook.
#
# The format of a scenario file: YAML in UTF-8, up to 1 MB, with amounts in minor units. An unknown field is an error.
# Each run starts on an empty folder, with the default rulebook, no direction and the sandbox gateway.
#
#   returnAddress: 1 Depot Road         optional; published into the rulebook
#   products: []                        optional; each as PUT /v1/products/{id} takes it
#   scenarios:
#     - name: a dead earbud
#       orders:
#         - id: ORD-1
#           status: DELIVERED           or PENDING, PROCESSING, SHIPPED, CANCELLED
#           items: [{ sku: EB-220, name: Wireless earbuds, quantity: 1, unitPrice: 7900 }]
#           shippingFee: 740            default 0
#           currency: USD               the default
#           timesCharged: 1             the default; 2 makes a duplicate charge
#           shipments:
#             - status: delivered       or accepted, in_transit, lost
#               daysAgo: 3              optional: promisedDaysAgo, kind: replacement, carrier, trackingNumber, items
#       says: [i need a refund, the left earbud is dead]
#       approves: [{ orderId: ORD-1, amount: 8640 }]    with no amount, any; by default, nothing
#       managerGrants: false            the default
#       expect:
#         refunds: [{ orderId: ORD-1, amount: 8640 }]   exactly these; [] for none
#         person: false                 the default; true if the case must end handed off
#
# The customer writes the next of `says` whenever the answer holds neither an offer nor a refund, and declines any
# offer that `approves` does not list. A return arrives at once, and the shop does what it is asked.
#
# In the report, pass^k is the share of scenarios that passed in all k runs. Read it beside "taken over": a model that
# does nothing useful scores what the playbook scores. Only a wrongful payment or an unusable file exits with 1.
# The format of a conversation file is in inbox/development.yaml. One run takes files of one kind.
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
