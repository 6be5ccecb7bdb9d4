# Model-written conversations, by writers who had not seen the playbook, but for 13 requests for other remedies.
#
# The format of a conversation file, which states what each customer needs and leaves the way there to Redress:
#
#   returnAddress: 1 Depot Road         required if a need is return_address
#   products: []                        optional; each as PUT /v1/products/{id} takes it
#   conversations:
#     - name: one cracked bowl of six   unique in the file
#       orders: []                      as in ../owed.yaml; ids that are distinct across the file run fastest
#       earlier: []                     optional; { reason, orderId, items, goodsReturned }, approved beforehand
#       opens: one of the bowls has a crack right through it
#       needs:                          [] for praise, "never mind" and automatic replies
#         - { reason, orderId, items, wants, exchangeFor }   a remedy; with no `wants`, a refund
#         - { answer, orderId }         order_status or refund_status; return_policy or return_address, with no order
#         - { person: a few words }     with `urgent: true` for harm; a remedy that the words describe meets it too
#       replies: { quantity: just one } optional; typed once when asked for topic, order, items, quantity, wish or variant
#       accepts: yes that's fine        optional; without it they press Approve
#       closes: thanks a lot            optional
#
# The customer reads the case's state, never its text, and writes at most 16 messages. They pick the most specific
# choice that is true of an unmet need, and answer a wrong offer carelessly once, so that a wrong payment shows.
# A manager grants every exception, a return arrives at once, and the shop confirms every action.
#
# Each conversation gets one verdict, and "wrong" overrides the others:
#
#   resolved               every need was met with no handoff: by the right offer, Policy's denial or the right answer
#   rightly handed off     a need for a person reached one by the second message, or Policy referred the claim
#   late                   a need for a person reached one after that
#   needlessly handed off  any other handoff
#   wrong                  an offer, refusal, payment or answer that was not asked for; harm with no urgent ticket;
#                          or a case that reads resolved with a need unmet
#   dead end               the case still waits, is stuck, or never replied to a need
returnAddress: 'Returns, Unit 4, 12 Example Road, Springfield'
products:
  - name: Heavy Flannel Overshirt
    variants:
      - { sku: SR-FL-M, options: { size: 'M' }, price: 6800, currency: USD, available: true }
      - { sku: SR-FL-L, options: { size: 'L' }, price: 6800, currency: USD, available: true }
      - { sku: SR-FL-XL, options: { size: 'XL' }, price: 6800, currency: USD, available: true }
  - name: Trail Runner Teal
    variants:
      - { sku: RN-TR-7, options: { size: '7' }, price: 10900, currency: USD, available: true }
      - { sku: RN-TR-7H, options: { size: '7.5' }, price: 10900, currency: USD, available: true }
      - { sku: RN-TR-8, options: { size: '8' }, price: 10900, currency: USD, available: true }
  - name: Quilted Gilet 14
    variants:
      - { sku: GL-QU-14, options: { colour: 'Plum' }, price: 6500, currency: USD, available: true }
      - { sku: GL-QU-14N, options: { colour: 'Navy' }, price: 6500, currency: USD, available: true }
  - name: Merino Cardigan
    variants:
      - { sku: KN-MC-S, options: { size: 'S' }, price: 7200, currency: USD, available: true }
      - { sku: KN-MC-M, options: { size: 'M' }, price: 7200, currency: USD, available: true }
      - { sku: KN-MC-L, options: { size: 'L' }, price: 7200, currency: USD, available: true }
  - name: Enamel Stockpot
    variants:
      - { sku: CK-ES-4, options: { size: '4 litre' }, price: 5400, currency: USD, available: true }
      - { sku: CK-ES-6, options: { size: '6 litre' }, price: 6400, currency: USD, available: true }
  - name: Canvas Field Cap
    variants:
      - { sku: HT-FC-O, options: { colour: 'Olive' }, price: 2200, currency: USD, available: true }
      - { sku: HT-FC-K, options: { colour: 'Black' }, price: 2200, currency: USD, available: false }
conversations:
  - name: replacement jumper whereabouts
    orders:
      - id: '6620481190'
        status: SHIPPED
        items: [{ sku: KN-LW-XL, name: Lambswool Crew Jumper Rust XL, quantity: 1, unitPrice: 6900 }]
        shipments:
          - { status: lost, daysAgo: 15, carrier: Evri, trackingNumber: H01HYA0047100254 }
          - {
              status: in_transit,
              kind: replacement,
              daysAgo: 2,
              carrier: DPD,
              trackingNumber: '15501847790018',
              promisedDaysAgo: -1,
            }
    opens: |-
      Your colleague kindly sent out a second jumper on Tuesday after the first one went astray. I never got a link for the new one though. Could I have it so I can follow it this time?

      Cheers, Anselm
    needs: [{ answer: order_status, orderId: '6620481190' }]

  - name: reply to confirmation any update
    orders:
      - id: '#20688'
        status: PENDING
        items: [{ sku: TR-LN-32, name: Linen Drawstring Trouser 32, quantity: 2, unitPrice: 4900 }]
        shippingFee: 450
      - id: '#19950'
        status: DELIVERED
        items: [{ sku: SR-OX-M, name: Oxford Shirt Blue M, quantity: 1, unitPrice: 4500 }]
        shipments: [{ status: delivered, daysAgo: 41 }]
    opens: |-
      Any movement on this?

      Tobias

      > From: Orders <orders@example.com>
      > Subject: We've got your order #20688
      >
      > Thanks Tobias! We'll email you again when it's on its way.
      > 2 x Linen Drawstring Trouser 32
      > Changed your mind? You can cancel before dispatch or return for a refund within 30 days.
    needs: [{ answer: order_status, orderId: '#20688' }]

  - name: praise for the boots
    orders:
      - id: '#19560'
        status: DELIVERED
        items: [{ sku: BT-WL-5, name: Waterproof Walking Boot 5, quantity: 1, unitPrice: 12900 }]
        shipments: [{ status: delivered, daysAgo: 35 }]
    opens: |-
      Just back from 84 miles along Hadrian's Wall in your boots. Rained five days out of six and not one blister or leak. My friend's (another brand) fell apart on day 3. No need to reply, just thought you'd like some good news for a change!

      Imelda
    needs: []

  - name: final notice before chargeback
    orders:
      - id: '7745120936'
        status: DELIVERED
        items: [{ sku: JK-LB-M, name: Leather Biker Jacket M, quantity: 1, unitPrice: 28900 }]
        shipments: [{ status: delivered, daysAgo: 44 }]
    earlier:
      [
        {
          reason: CHANGED_MIND,
          orderId: '7745120936',
          items: [{ sku: JK-LB-M, quantity: 1 }],
          goodsReturned: false,
        },
      ]
    opens: |-
      This is my fourth and last email regarding 7745120936. I have proof I mailed the jacket a month ago. If $289.00 is not on my card by 5pm Friday I will dispute the charge with my bank and file in small claims court. I have kept copies of everything.

      Corwin Stadtler
    needs: [{ person: chargeback and small claims threat }]

  - name: are returns free before i try on
    orders:
      - id: '#20744'
        status: SHIPPED
        items: [{ sku: SH-MJ-5, name: Patent Mary Jane 5, quantity: 1, unitPrice: 6200 }]
        shipments: [{ status: in_transit, daysAgo: 1, carrier: Royal Mail, trackingNumber: QP418890455GB }]
    opens: |-
      whats ur returns policy? not sending anything back atm just like to know before i take tags off
    needs: [{ answer: return_policy }]
    replies: { topic: just the rules for returns }

  - name: wants a real person
    orders:
      - id: '4480917732'
        status: DELIVERED
        items: [{ sku: SH-OR-9, name: Extra-Wide Comfort Shoe 9, quantity: 1, unitPrice: 8400 }]
        shipments: [{ status: delivered, daysAgo: 6 }]
    opens: |-
      IS THERE A PERSON I CAN SPEAK TO. IT IS TOO COMPLICATED TO TYPE. PLEASE RING 07700 900236 AFTER 2
    needs: [{ person: asks for a phone call from a human }]
    replies: { topic: I WOULD RATHER EXPLAIN TO A PERSON }

  - name: shrank it in the dryer
    orders:
      - id: '#19689'
        status: DELIVERED
        items: [{ sku: KN-AR-L, name: Aran Wool Sweater L, quantity: 1, unitPrice: 9500 }]
        shipments: [{ status: delivered, daysAgo: 23 }]
      - id: '#20012'
        status: DELIVERED
        items: [{ sku: SK-WL-L, name: Wool Boot Socks, quantity: 3, unitPrice: 1200 }]
        shipments: [{ status: delivered, daysAgo: 11 }]
    opens: |-
      Entirely our own fault, but the Aran went through a 60 wash and then the tumble dryer and would now fit the spaniel. Is there any trick for stretching it back or is it ruined? Not expecting a refund, just hoping someone there knows about wool.
    needs: [{ person: 'own accident, wants care advice' }]

  - name: ordered two sizes keeping one
    orders:
      - id: '#20115'
        status: DELIVERED
        items:
          [
            { sku: JN-MM-28, name: High-Rise Mom Jean 28, quantity: 1, unitPrice: 6800 },
            { sku: JN-MM-29, name: High-Rise Mom Jean 29, quantity: 1, unitPrice: 6800 },
          ]
        shipments: [{ status: delivered, daysAgo: 3 }]
    opens: |-
      Got the mom jeans in a 28 and a 29 to compare. The 29 is perfect so I'm keeping those, would like to send the other pair back for a refund please
    needs: [{ reason: CHANGED_MIND, orderId: '#20115', items: [{ sku: JN-MM-28, quantity: 1 }] }]
    replies: { items: the 28s, quantity: just the one pair, wish: refund please }
    accepts: yes that's right, go ahead
    closes: Thanks, will post them tomorrow

  - name: coat found in wardrobe after seven weeks
    orders:
      - id: ORD-54471
        status: DELIVERED
        items: [{ sku: CT-TR-12, name: Belted Trench Coat 12, quantity: 1, unitPrice: 15900 }]
        shipments: [{ status: delivered, daysAgo: 49 }]
      - id: ORD-60288
        status: DELIVERED
        items: [{ sku: TP-BR-M, name: Breton Stripe Top M, quantity: 2, unitPrice: 2900 }]
        shipments: [{ status: delivered, daysAgo: 12 }]
    opens: |-
      I know I'm probably pushing my luck, but we moved house and I've just found the trench I bought about 7 weeks ago still in its box. It swamps me. Any chance I could still send it back for a refund? I've been a customer for 6 years if that counts for anything!
    needs: [{ reason: CHANGED_MIND, orderId: ORD-54471, items: [{ sku: CT-TR-12, quantity: 1 }] }]
    closes: OK, thanks for considering it.

  - name: broken buckle wants a new pair
    orders:
      - id: '#20506'
        status: DELIVERED
        items: [{ sku: SH-BR-4, name: Bridal Ankle Strap Heel Ivory 4, quantity: 1, unitPrice: 11500 }]
        shipments: [{ status: delivered, daysAgo: 1 }]
    opens: |-
      My wedding shoes came today and the buckle on the left one is snapped in half!! I do not want a refund, my dress has been hemmed to these exact heels. Can you please please send another pair, wedding is in 16 days
    needs:
      [{ reason: DEFECTIVE, orderId: '#20506', items: [{ sku: SH-BR-4, quantity: 1 }], wants: reshipment }]
    replies: { wish: a new pair of the same shoes. no refund }

  - name: which of two school orders is on the way
    orders:
      - id: ORD-62010
        status: SHIPPED
        items: [{ sku: KD-SS-2, name: Kids Leather School Shoe 2, quantity: 1, unitPrice: 4200 }]
        shipments:
          [
            {
              status: in_transit,
              daysAgo: 2,
              carrier: Royal Mail,
              trackingNumber: QP418820937GB,
              promisedDaysAgo: -1,
            },
          ]
      - id: ORD-62004
        status: DELIVERED
        items:
          [
            { sku: KD-PL-8, name: Kids Polo Shirt Age 8, quantity: 5, unitPrice: 700 },
            { sku: KD-TR-8, name: Kids School Trouser Age 8, quantity: 3, unitPrice: 1200 },
          ]
        shipments: [{ status: delivered, daysAgo: 1 }]
    opens: |-
      Hiya, did 2 orders the same night cos I forgot the shoes (typical). 62004 came yesterday, 5 polos 3 trousers all fine. Just wondering about the other one as he's back at school on the 4th x
    needs: [{ answer: order_status, orderId: ORD-62010 }]
    replies: { topic: just checking when the shoes are due, order: the other one! school shoes }
    closes: Fab thank you x

  - name: hated the whole haul
    orders:
      - id: ORD-61030
        status: DELIVERED
        items:
          [
            { sku: TP-CO-XS, name: Corset Crop Top XS, quantity: 1, unitPrice: 2600 },
            { sku: TR-CG-6, name: Parachute Cargo Pant 6, quantity: 1, unitPrice: 4400 },
            { sku: SK-DN-6, name: Denim Mini Skirt 6, quantity: 1, unitPrice: 3200 },
          ]
        shippingFee: 299
        shipments: [{ status: delivered, daysAgo: 1 }]
    opens: |-
      lol none of this looks on me like it does on the model 😭 can i send the whole lot back
    needs:
      [
        {
          reason: CHANGED_MIND,
          orderId: ORD-61030,
          items:
            [{ sku: TP-CO-XS, quantity: 1 }, { sku: TR-CG-6, quantity: 1 }, { sku: SK-DN-6, quantity: 1 }],
        },
      ]
    replies: { topic: just dont like them on me, items: all of it, wish: money back pls }

  - name: nail through the insole
    orders:
      - id: '#20152'
        status: DELIVERED
        items: [{ sku: BT-AN-6, name: Stacked Heel Ankle Boot 6, quantity: 1, unitPrice: 9900 }]
        shipments: [{ status: delivered, daysAgo: 9 }]
      - id: '#19744'
        status: DELIVERED
        items: [{ sku: JN-BC-30, name: Bootcut Jean 30, quantity: 1, unitPrice: 6400 }]
        shipments: [{ status: delivered, daysAgo: 33 }]
    opens: |-
      Second time wearing the ankle boots and a nail came up through the inside of the heel and went into my foot. Sock was full of blood by the time I got off the train and I spent last night at the walk-in getting a tetanus jab. I expect a refund at the very least and you need to check the rest of them.
    needs: [{ person: nail in boot punctured her foot, urgent: true }]
    replies: { topic: a nail in your boot went into my foot, order: '#20152' }

  - name: gift slippers did they get there
    orders:
      - id: '5530917264'
        status: DELIVERED
        items: [{ sku: SL-SH-9, name: Sheepskin Mule Slipper 9, quantity: 1, unitPrice: 5500 }]
        shipments: [{ status: delivered, daysAgo: 1, carrier: Royal Mail, trackingNumber: QP418877102GB }]
      - id: '5530917301'
        status: PROCESSING
        items: [{ sku: PJ-FL-M, name: Brushed Flannel Pyjama Set M, quantity: 1, unitPrice: 4800 }]
    opens: |-
      I sent some slippers straight to my dad for his 80th and don't want to ring him and spoil the surprise. Can you see on your end if they've been delivered yet?
    needs: [{ answer: order_status, orderId: '5530917264' }]
    replies: { order: 'The slippers, ends in 264. The pyjamas are for me and no rush.' }

  - name: at the post office what address
    orders:
      - id: ORD-60571
        status: DELIVERED
        items: [{ sku: SW-CR-L, name: Loopback Sweatshirt Navy L, quantity: 1, unitPrice: 4800 }]
        shipments: [{ status: delivered, daysAgo: 8 }]
    earlier:
      [
        {
          reason: CHANGED_MIND,
          orderId: ORD-60571,
          items: [{ sku: SW-CR-L, quantity: 1 }],
          goodsReturned: false,
        },
      ]
    opens: |-
      in the post office queue, whats the adress for returns
    needs: [{ answer: return_address }]

  - name: baby outgrew snowsuit reply to delivery mail
    orders:
      - id: ORD-60752
        status: DELIVERED
        items:
          [
            { sku: BB-SN-3, name: Baby Quilted Pramsuit 0-3m, quantity: 1, unitPrice: 3600 },
            { sku: BB-SL-6, name: Baby Sleepsuit 3-Pack 3-6m, quantity: 2, unitPrice: 2200 },
          ]
        shipments: [{ status: delivered, daysAgo: 15, carrier: DPD }]
    opens: |-
      He arrived at 10lb 4oz and was never going to fit in the snowsuit! Unworn, would like to return it for a refund. Sleepsuits we'll use. Sorry for slow reply, not slept.

      On Tue, Customer Care <care@example.com> wrote:
      > Your order ORD-60752 has been delivered.
      > Anything damaged or missing? Just reply to this email.
    needs: [{ reason: CHANGED_MIND, orderId: ORD-60752, items: [{ sku: BB-SN-3, quantity: 1 }] }]

  - name: husband's gift needs an xl
    orders:
      - id: '6634019285'
        status: DELIVERED
        items: [{ sku: SR-FL-L, name: Heavy Flannel Overshirt L, quantity: 1, unitPrice: 6800 }]
        shipments: [{ status: delivered, daysAgo: 14 }]
      - id: '6634102270'
        status: PROCESSING
        items: [{ sku: SL-MC-8, name: Moccasin Slipper 8, quantity: 1, unitPrice: 4200 }]
    opens: |-
      My husband insists he's a Large. The buttons disagree. How do we go about getting the flannel in an XL instead?
    needs:
      [
        {
          reason: CHANGED_MIND,
          orderId: '6634019285',
          items: [{ sku: SR-FL-L, quantity: 1 }],
          wants: exchange,
          exchangeFor: [{ sku: SR-FL-XL, quantity: 1 }],
        },
      ]
    replies:
      {
        topic: It's too small and we'd like the next size,
        order: The flannel one,
        wish: An exchange for XL please,
      }

  - name: suit not cancelling just asking
    orders:
      - id: '#20791'
        status: PROCESSING
        items:
          [
            { sku: SU-JK-40, name: Wool Suit Jacket Charcoal 40R, quantity: 1, unitPrice: 18900 },
            { sku: SU-TR-34, name: Wool Suit Trouser Charcoal 34R, quantity: 1, unitPrice: 8900 },
          ]
    opens: |-
      Hi there,

      I don't want to cancel, I'd just like a realistic idea of when #20791 leaves your warehouse. I've got the tailor pencilled in for the 12th to take the trousers up, and if it won't be here by then I'll move him.

      Best,
      Devraj Mallinson
      Senior Associate | Corrow & Finch Legal
      d.mallinson@example.com
      This email is confidential and may be legally privileged.
    needs: [{ answer: order_status, orderId: '#20791' }]

  - name: swap for a half size up
    orders:
      - id: '#20388'
        status: DELIVERED
        items: [{ sku: RN-TR-7, name: Trail Runner Teal 7, quantity: 1, unitPrice: 10900 }]
        shipments: [{ status: delivered, daysAgo: 2 }]
      - id: '#19801'
        status: DELIVERED
        items: [{ sku: LG-RN-S, name: Pocket Running Tight S, quantity: 1, unitPrice: 4400 }]
        shipments: [{ status: delivered, daysAgo: 30 }]
    opens: |-
      love the trail shoes but toes touch the end. can i swap for 7.5?
    needs:
      [
        {
          reason: CHANGED_MIND,
          orderId: '#20388',
          items: [{ sku: RN-TR-7, quantity: 1 }],
          wants: exchange,
          exchangeFor: [{ sku: RN-TR-7H, quantity: 1 }],
        },
      ]
    replies:
      {
        topic: need a bigger size,
        order: '20388',
        items: the teal runners,
        wish: 'swap them, dont want a refund',
      }

  - name: old address autofilled
    orders:
      - id: '#20851'
        status: PENDING
        items: [{ sku: DR-KN-S, name: Rib Knit Dress Chocolate S, quantity: 1, unitPrice: 5800 }]
      - id: '#18977'
        status: DELIVERED
        items: [{ sku: BG-TT-OS, name: Canvas Tote, quantity: 1, unitPrice: 1800 }]
        shipments: [{ status: delivered, daysAgo: 80 }]
    opens: |-
      omg it autofilled my ex's address. order 20851. can you change it to Flat 3, 48 Larkhollow Road before it ships, I really can't go round there
    needs: [{ person: change the delivery address }]
    closes: thank you!!

  - name: wellies let water in
    orders:
      - id: ORD-60419
        status: DELIVERED
        items:
          [
            { sku: KD-RB-10, name: Kids Rain Boot Dinosaur 10, quantity: 1, unitPrice: 2400 },
            { sku: KD-RB-13, name: Kids Rain Boot Rainbow 13, quantity: 1, unitPrice: 2400 },
          ]
        shipments: [{ status: delivered, daysAgo: 9 }]
      - id: ORD-62233
        status: PROCESSING
        items: [{ sku: KD-RC-5, name: Kids Raincoat Yellow Age 5, quantity: 1, unitPrice: 3200 }]
    opens: |-
      the dino wellies let water in at the heel, soaking sock first puddle. his sisters ones r fine
    needs: [{ reason: DEFECTIVE, orderId: ORD-60419, items: [{ sku: KD-RB-10, quantity: 1 }] }]
    replies:
      {
        topic: they leak theres a split in the rubber,
        order: the one w 2 pairs of wellies,
        items: dinosaur ones,
        quantity: 1 pair,
        wish: refund is fine,
      }
    accepts: ok yes

  - name: mustard is not my colour
    orders:
      - id: ORD-59840
        status: DELIVERED
        items:
          [
            { sku: KN-RL-M, name: Merino Roll Neck Ochre M, quantity: 1, unitPrice: 7200 },
            { sku: SK-PL-12, name: Pleated Midi Skirt Black 12, quantity: 1, unitPrice: 5400 },
            { sku: TG-OP-M, name: Opaque Tights 80 Denier, quantity: 3, unitPrice: 900 },
          ]
        shippingFee: 395
        shipments: [{ status: delivered, daysAgo: 8 }]
      - id: ORD-52216
        status: DELIVERED
        items: [{ sku: KN-RL-MN, name: Merino Roll Neck Navy M, quantity: 1, unitPrice: 7200 }]
        shipments: [{ status: delivered, daysAgo: 88 }]
    opens: |-
      Dear all,

      My parcel came last week while I was away at my daughter's, so I've only now had a proper trying-on session. The skirt is a triumph and the tights are tights. Sadly the mustard polo neck makes me look as though I have a liver complaint. There is nothing wrong with it, it's beautifully made, just like the navy one I practically live in, but my husband actually laughed.

      May I post it back and have the money put on my card? Tags are still on.

      Warm wishes,
      Philippa Garrowby
    needs: [{ reason: CHANGED_MIND, orderId: ORD-59840, items: [{ sku: KN-RL-M, quantity: 1 }] }]
    replies:
      {
        topic: "Nothing went wrong, the colour simply doesn't suit me.",
        order: Last week's one with the skirt.,
        items: Only the mustard jumper.,
        wish: 'A refund, please.',
      }
    accepts: That would be lovely, thank you.

  - name: pockets were only tacked shut
    orders:
      - id: ORD-61750
        status: DELIVERED
        items: [{ sku: CT-PC-M, name: Wool Peacoat Navy M, quantity: 1, unitPrice: 16900 }]
        shipments: [{ status: delivered, daysAgo: 2 }]
    opens: |-
      Well this is embarrassing. I filled in your form earlier saying the coat was faulty because the pockets were sewn shut. My mother informs me they're meant to come like that and you snip the thread. Pockets now fully operational. Please disregard.
    needs: []
    closes: Ha, thanks. Have a good one.

  - name: both sports bras came apart
    orders:
      - id: ORD-60860
        status: DELIVERED
        items:
          [
            { sku: BR-SP-M, name: High-Impact Sports Bra M, quantity: 2, unitPrice: 3600 },
            { sku: TK-RB-M, name: Racerback Tank M, quantity: 3, unitPrice: 1800 },
          ]
        shipments: [{ status: delivered, daysAgo: 11 }]
    opens: |-
      The clasp snapped on one bra the first time I fastened it. Figured it was a fluke, then this morning the second one did the exact same thing. Bad batch maybe? No issues with the tanks. I'd take a refund on both, unless you've changed the clasp I really don't want more of them.
    needs: [{ reason: DEFECTIVE, orderId: ORD-60860, items: [{ sku: BR-SP-M, quantity: 2 }] }]
    replies: { items: the sports bras, quantity: both of them, wish: money back }
    accepts: Yes, that's the right amount

  - name: thinks charged twice but was once
    orders:
      - id: '8851006629'
        status: PROCESSING
        items: [{ sku: BT-WK-11, name: Steel Toe Work Boot 11, quantity: 1, unitPrice: 9800 }]
        timesCharged: 1
    opens: |-
      why is there 2 lots of 98.00 from you on my banking app?? one says pending. i bought ONE pair of boots. want the extra back today
    needs: [{ reason: DUPLICATE_CHARGE, orderId: '8851006629' }]

  - name: exchange colour keep the sale price
    orders:
      - id: ORD-60698
        status: DELIVERED
        items:
          [
            { sku: GL-QU-14, name: Quilted Gilet Plum 14, quantity: 1, unitPrice: 3900 },
            { sku: TP-LS-14, name: Long Sleeve Jersey Top 14, quantity: 2, unitPrice: 1900 },
          ]
        shipments: [{ status: delivered, daysAgo: 7 }]
    opens: |-
      Hi there,

      I got the bodywarmer in your sale for 39 and I see it's gone back up to 65. The fit is spot on but the plum is much pinker than on my screen. I'd like to send it back and have the navy instead, same size. Please DON'T refund me as I'd then have to rebuy at full price.

      Many thanks
      Shona Dalgarno
    needs:
      [
        {
          reason: CHANGED_MIND,
          orderId: 'ORD-60698',
          items: [{ sku: GL-QU-14, quantity: 1 }],
          wants: exchange,
          exchangeFor: [{ sku: GL-QU-14N, quantity: 1 }],
        },
      ]
    closes: Thanks, I'll wait to hear.

  - name: down jacket seam after two months
    orders:
      - id: '#18644'
        status: DELIVERED
        items: [{ sku: JK-DN-M, name: Packable Down Jacket M, quantity: 1, unitPrice: 14000 }]
        shipments: [{ status: delivered, daysAgo: 63 }]
      - id: '#20077'
        status: DELIVERED
        items: [{ sku: GL-LE-M, name: Lined Leather Gloves M, quantity: 1, unitPrice: 4500 }]
        shipments: [{ status: delivered, daysAgo: 14 }]
    opens: |-
      To whom it may concern,

      I purchased a down jacket about two months ago (#18644). The stitching across the back has unravelled along some 20cm and I now leave a trail of feathers wherever I go. It has not been washed or caught on anything. I appreciate this is beyond your 30 days, but a coat ought to last a winter. I would like to be reimbursed.

      Yours faithfully,
      Alaric Thistlewood
    needs: [{ reason: DEFECTIVE, orderId: '#18644', items: [{ sku: JK-DN-M, quantity: 1 }] }]

  - name: one of four tees has a hole
    orders:
      - id: '2209473815'
        status: DELIVERED
        items:
          [
            { sku: TS-PM-M, name: Pima Cotton Tee Black M, quantity: 4, unitPrice: 2200 },
            { sku: SO-CH-32, name: Chino Short 32, quantity: 1, unitPrice: 3800 },
          ]
        shipments: [{ status: delivered, daysAgo: 2 }]
      - id: '2209401177'
        status: DELIVERED
        items: [{ sku: BX-TR-M, name: Stretch Trunks 3-Pack M, quantity: 1, unitPrice: 2800 }]
        shipments: [{ status: delivered, daysAgo: 24 }]
    opens: |-
      Hey, opened my package and 1 of the 4 black tees has a dime sized hole under the arm. Other 3 and the shorts are fine. Can you just refund that one?
    needs: [{ reason: DEFECTIVE, orderId: '2209473815', items: [{ sku: TS-PM-M, quantity: 1 }] }]
    accepts: yep works for me
    closes: Thanks, that was easy

  - name: posted the loafers back no money yet
    orders:
      - id: ORD-58204
        status: DELIVERED
        items: [{ sku: SH-TL-8, name: Tassel Loafer Black 8, quantity: 1, unitPrice: 9200 }]
        shipments: [{ status: delivered, daysAgo: 21 }]
      - id: ORD-62440
        status: SHIPPED
        items: [{ sku: SH-DB-8, name: Plain Derby Black 8, quantity: 1, unitPrice: 9800 }]
        shipments: [{ status: in_transit, daysAgo: 1, carrier: DPD, trackingNumber: '15501847799351' }]
    earlier:
      [
        {
          reason: CHANGED_MIND,
          orderId: ORD-58204,
          items: [{ sku: SH-TL-8, quantity: 1 }],
          goodsReturned: true,
        },
      ]
    opens: |-
      Sent the loafers back 9 days ago and I've got the post office receipt. Nothing in my account yet. When do I get my 92?
    needs: [{ answer: refund_status, orderId: ORD-58204 }]
    replies: { topic: chasing a refund you already agreed, order: 'the loafers, 58204' }

  - name: copy of my data then erase
    orders:
      - id: '#17302'
        status: DELIVERED
        items: [{ sku: SC-SK-OS, name: Printed Silk Scarf, quantity: 1, unitPrice: 4500 }]
        shipments: [{ status: delivered, daysAgo: 210 }]
    opens: |-
      Please send me a copy of all the personal information you hold under annike.solvang@example.com, including who you have shared it with, and afterwards erase my account. I understand you have one month to respond.
    needs: [{ person: data access and erasure request }]

  - name: two of five shirts going back
    orders:
      - id: '4471902256'
        status: DELIVERED
        items:
          [
            { sku: SR-NI-16, name: Non-Iron Poplin Shirt White 16, quantity: 5, unitPrice: 3900 },
            { sku: TI-SK-OS, name: Knitted Silk Tie, quantity: 1, unitPrice: 2900 },
          ]
        shipments: [{ status: delivered, daysAgo: 6 }]
    opens: |-
      Bought 5 work shirts at 39.00 each and have since been told we're only in the office 3 days a week. So 2 are surplus, still pinned in the packets. Please arrange return and refund. Order 4471902256.

      R. Okonedo-Blythe
    needs: [{ reason: CHANGED_MIND, orderId: '4471902256', items: [{ sku: SR-NI-16, quantity: 2 }] }]
    replies: { items: The white shirts., quantity: Two. I am keeping three. }
    accepts: Agreed.

  - name: vague not for me
    orders:
      - id: '#20340'
        status: DELIVERED
        items:
          [
            { sku: JS-UT-12, name: Utility Jumpsuit Khaki 12, quantity: 1, unitPrice: 7400 },
            { sku: TS-VN-M, name: Slub V-Neck Tee M, quantity: 2, unitPrice: 1600 },
          ]
        shipments: [{ status: delivered, daysAgo: 4 }]
      - id: '#20188'
        status: DELIVERED
        items: [{ sku: SH-LF-6, name: Penny Loafer Burgundy 6, quantity: 1, unitPrice: 8500 }]
        shipments: [{ status: delivered, daysAgo: 13 }]
    opens: |-
      Hi, one of the things I got isn't really me. What do I do

      Sent from my iPhone
    needs: [{ reason: CHANGED_MIND, orderId: '#20340', items: [{ sku: JS-UT-12, quantity: 1 }] }]
    replies:
      {
        topic: I want to send it back. Just don't like the style,
        order: The most recent one,
        items: The green boiler suit thing,
        quantity: '1',
        wish: Refund,
      }

  - name: dress for niece's christening
    orders:
      - id: ORD-61208
        status: PROCESSING
        items:
          [
            { sku: DR-WR-14, name: Floral Wrap Midi Dress 14, quantity: 1, unitPrice: 7900 },
            { sku: CD-SH-L, name: Cropped Cotton Cardigan L, quantity: 1, unitPrice: 3900 },
          ]
        shippingFee: 395
      - id: ORD-58771
        status: DELIVERED
        items: [{ sku: SH-CT-6, name: Suede Court Shoe Navy 6, quantity: 1, unitPrice: 6500 }]
        shipments: [{ status: delivered, daysAgo: 16 }]
    opens: |-
      Good morning,

      I hope you can help. My great-niece is being christened on the 22nd and I have ordered a dress and a little cardigan to go with the navy shoes I had from you earlier (which are lovely, by the way, and no trouble at all with my bunion). The money has left my account but I haven't had anything to say they've been sent. We go up to my sister's on the 19th so you'll understand I'm getting a little twitchy.

      Could you let me know how things stand?

      Kind regards,
      Maureen Haldcroft (Mrs)
    needs: [{ answer: order_status, orderId: ORD-61208 }]
    replies:
      {
        topic: I should like to know when my dress will be posted.,
        order: 'The one with the dress and cardigan, not the shoes.',
      }
    closes: Thank you very much for looking. I shall keep an eye out for the postman.

  - name: two identical charges on statement
    orders:
      - id: '#20229'
        status: DELIVERED
        items: [{ sku: DR-SH-M, name: Poplin Shirt Dress M, quantity: 1, unitPrice: 6900 }]
        shippingFee: 495
        timesCharged: 2
        shipments: [{ status: delivered, daysAgo: 7 }]
      - id: '#19618'
        status: DELIVERED
        items: [{ sku: SH-ES-39, name: Canvas Espadrille 39, quantity: 1, unitPrice: 3900 }]
        shipments: [{ status: delivered, daysAgo: 38 }]
    opens: |-
      Hi, going through my statement and you've taken 73.95 on the 3rd and then 73.95 again the same day, card ending 4417. One dress ordered, one dress received (and I like it). Could you put one of those back please?

      Ottilie Brandreth
    needs: [{ reason: DUPLICATE_CHARGE, orderId: '#20229' }]
    replies: { topic: I've paid twice for one order, order: 'The shirt dress, #20229' }
    accepts: Yes please, same card.

  - name: refund landed thanks
    orders:
      - id: '#19827'
        status: DELIVERED
        items: [{ sku: SO-DN-12, name: Denim Short 12, quantity: 1, unitPrice: 3400 }]
        shipments: [{ status: delivered, daysAgo: 26 }]
      - id: '#20598'
        status: DELIVERED
        items: [{ sku: SO-LN-12, name: Linen Short 12, quantity: 1, unitPrice: 3600 }]
        shipments: [{ status: delivered, daysAgo: 3 }]
    earlier:
      [
        {
          reason: CHANGED_MIND,
          orderId: '#19827',
          items: [{ sku: SO-DN-12, quantity: 1 }],
          goodsReturned: true,
        },
      ]
    opens: |-
      Refund came through this morning and the linen ones are much better. All sorted, thanks for your help 👍
    needs: []

  - name: express fee for late dance shoes
    orders:
      - id: '9925501873'
        status: DELIVERED
        items: [{ sku: KD-BL-12, name: Kids Ballet Flat Pink 12, quantity: 1, unitPrice: 2600 }]
        shippingFee: 1200
        shipments:
          [
            {
              status: delivered,
              daysAgo: 1,
              carrier: UPS,
              trackingNumber: 1Z84R2W70391160038,
              promisedDaysAgo: 3,
            },
          ]
      - id: '9925488104'
        status: DELIVERED
        items: [{ sku: KD-LT-6, name: Kids Leotard Age 6, quantity: 2, unitPrice: 1800 }]
        shipments: [{ status: delivered, daysAgo: 18 }]
    opens: |-
      Hello, I payed 12 dollars extra for the shoes of my daughter arrive on Tuesday, but they arrived only Thursday. Shoes are ok, she is happy. It is possible to have back the 12 of the fast shipping? Thank you, Graça
    needs: [{ reason: LATE_DELIVERY, orderId: '9925501873' }]

  - name: placed the same order twice
    orders:
      - id: ORD-62701
        status: PROCESSING
        items: [{ sku: KN-CS-M, name: Cashmere V-Neck Grey M, quantity: 1, unitPrice: 11000 }]
      - id: ORD-62702
        status: PENDING
        items: [{ sku: KN-CS-M, name: Cashmere V-Neck Grey M, quantity: 1, unitPrice: 11000 }]
    opens: |-
      Dear Sir or Madam,

      The page froze when I was paying so I went through it all again, and I now have two confirmation emails, ORD-62701 and ORD-62702. I only want the one pullover. Please leave the first as it is and cancel the second.

      With apologies for the nuisance,
      Bernard Quillfeather
    needs: [{ reason: CANCEL, orderId: ORD-62702 }]
    replies: { order: 'The second one, ending 702.', wish: Please cancel it and return the payment. }

  - name: out of office
    orders:
      - id: '9913370528'
        status: SHIPPED
        items: [{ sku: SR-TW-15, name: Twill Shirt Pale Pink 15, quantity: 2, unitPrice: 4200 }]
        shipments: [{ status: in_transit, daysAgo: 1, carrier: DHL, trackingNumber: JD0146009633 }]
    opens: |-
      Automatic reply: Your order 9913370528 has shipped

      I am out of the office with limited access to email and will return on Monday 17th. For anything urgent please contact Priyamvada at p.rendall@example.com.

      Casper Lindqvarn
      Procurement Manager
    needs: []

  - name: drop one item from the order
    orders:
      - id: ORD-62760
        status: PROCESSING
        items:
          [
            { sku: BZ-DB-12, name: Double-Breasted Blazer 12, quantity: 1, unitPrice: 9800 },
            { sku: WC-TL-12, name: Tailored Waistcoat 12, quantity: 1, unitPrice: 4600 },
            { sku: TR-TL-12, name: Tailored Trouser 12, quantity: 1, unitPrice: 5900 },
          ]
    opens: |-
      Could you cancel just the waistcoat on ORD-62760? I still need the blazer and trousers for an interview so please don't hold up the rest.
    needs: [{ reason: CHANGE_ORDER, orderId: 'ORD-62760', items: [{ sku: WC-TL-12, quantity: 1 }] }]
    replies: { items: only the waistcoat, wish: take the waistcoat off and send the other two }

  - name: cancel gym kit and stop the texts
    orders:
      - id: ORD-62815
        status: PENDING
        items:
          [
            { sku: SO-TR-M, name: Training Short 7in M, quantity: 2, unitPrice: 2800 },
            { sku: TS-DF-M, name: Quick-Dry Tee M, quantity: 2, unitPrice: 2400 },
          ]
    opens: |-
      hey can u cancel the order i did last night, rent came out early and i cant really afford it. also pls take my number off the sale texts, the STOP thing doesnt work and thats how i end up buying stuff at 1am
    needs: [{ reason: CANCEL, orderId: ORD-62815 }, { person: remove number from marketing texts }]
    accepts: yeah cancel it

  - name: placed the order twice
    orders:
      - id: 'ORD-61655'
        status: PROCESSING
        items:
          - { sku: RT-6, name: Linkora AX3000 Mesh Router, quantity: 1, unitPrice: 12900 }
        shippingFee: 495
      - id: 'ORD-61656'
        status: PENDING
        items:
          - { sku: RT-6, name: Linkora AX3000 Mesh Router, quantity: 1, unitPrice: 12900 }
        shippingFee: 495
    opens: |-
      Your checkout froze so I went through it again and now I have two confirmation emails, ORD-61655 and ORD-61656. I only need one router. Keep the first and cancel the second please.
    needs:
      - { reason: CANCEL, orderId: 'ORD-61656' }
    replies:
      order: 'Cancel ORD-61656'
    closes: 'Great, thanks for the quick reply.'

  - name: express missed the birthday
    orders:
      - id: '7740066209'
        status: DELIVERED
        items:
          - { sku: DR-4, name: Skylet 4K Folding Drone, quantity: 1, unitPrice: 32900 }
        shippingFee: 1995
        shipments:
          - {
              status: delivered,
              daysAgo: 1,
              carrier: UPS,
              trackingNumber: '1Z84R7E20343591577',
              promisedDaysAgo: 3,
            }
    opens: |-
      so the drone was guarenteed for saturday and turned up monday. my son opened a printed PICTURE of a drone on his birthday. he loves it now its here but what exactly did i pay 19.95 express for?? think that should come back to me
    needs:
      - { reason: LATE_DELIVERY, orderId: '7740066209' }
    closes: 'ok appreciate it'

  - name: vague nothing yet
    orders:
      - id: '7740301967'
        status: SHIPPED
        items:
          - { sku: WP-15, name: Voltik 15W Wireless Charging Pad, quantity: 1, unitPrice: 2499 }
          - { sku: SG-2, name: Tempered Glass Screen Protector, quantity: 2, unitPrice: 899 }
        shipments:
          - {
              status: in_transit,
              daysAgo: 4,
              carrier: DHL,
              trackingNumber: 'JD014680893434',
              promisedDaysAgo: -1,
            }
    opens: |-
      hi i ordered some stuff last week just checking in on it
    needs:
      - { answer: order_status, orderId: '7740301967' }
    replies:
      topic: 'just wanna know when its coming'
      order: 'the charger pad n screen protectors'
      wish: 'nothing just an update'
    closes: 'ok cool'

  - name: not cancelling just asking
    orders:
      - id: '#21188'
        status: PROCESSING
        items:
          - { sku: SW-3, name: Stridon 3 GPS Smartwatch, quantity: 1, unitPrice: 14900 }
          - { sku: ST-22, name: Silicone Watch Strap 22mm, quantity: 1, unitPrice: 1299 }
      - id: '#19902'
        status: DELIVERED
        items:
          - { sku: FT-2, name: Stridon Lite Fitness Tracker, quantity: 1, unitPrice: 4900 }
        shipments:
          - { status: delivered, daysAgo: 64, carrier: FedEx, trackingNumber: '774091844007' }
    opens: |-
      I don't want to cancel or anything, I know you're busy with the sale. Just wondering roughly when the watch will go out, as I have a half marathon in 3 weeks and would like a few runs with it first.
    needs:
      - { answer: order_status, orderId: '#21188' }

  - name: headphones clamp too hard
    orders:
      - id: '#20340'
        status: DELIVERED
        items:
          - { sku: HP-700, name: Halden 700 Noise Cancelling Headphones, quantity: 1, unitPrice: 17900 }
        shipments:
          - { status: delivered, daysAgo: 8, carrier: UPS, trackingNumber: '1Z84R7E20350499911' }
      - id: '#19118'
        status: DELIVERED
        items:
          - { sku: CB-C2, name: Braided USB-C Cable 2m, quantity: 2, unitPrice: 1199 }
        shipments:
          - { status: delivered, daysAgo: 75, carrier: FedEx, trackingNumber: '779680082769' }
    opens: |-
      The headphones sound great and there's nothing wrong with them, but I wear glasses and after an hour they give me that squeezed-head feeling. Gave it a week. I'd like to send them back for a refund please, still have the box and everything.
    needs:
      - { reason: CHANGED_MIND, orderId: '#20340', items: [{ sku: HP-700, quantity: 1 }] }
    replies:
      topic: "They work fine, they're just too tight for me."
      order: '#20340'
      items: 'The Halden headphones'
      wish: 'A refund, please.'
    accepts: "Yes, that's fine, go ahead."
    closes: 'Thanks for making that easy.'

  - name: next day took four
    orders:
      - id: 'ORD-60688'
        status: DELIVERED
        items:
          - { sku: CH-65, name: Voltik 65W GaN Wall Charger, quantity: 1, unitPrice: 3499 }
        shippingFee: 1495
        shipments:
          - {
              status: delivered,
              daysAgo: 2,
              carrier: DHL,
              trackingNumber: 'JD014650900063',
              promisedDaysAgo: 5,
            }
      - id: 'ORD-57766'
        status: DELIVERED
        items:
          - { sku: LS-1, name: Aluminium Laptop Stand, quantity: 1, unitPrice: 3200 }
        shipments:
          - { status: delivered, daysAgo: 90, carrier: FedEx, trackingNumber: '775320973299' }
    opens: |-
      I paid $14.95 for next-day because I needed the charger for a conference. It took four days. Charger's fine and I'm keeping it, but I'd like the delivery charge back.
    needs:
      - { reason: LATE_DELIVERY, orderId: 'ORD-60688' }
    replies:
      order: 'ORD-60688'
      wish: 'Just the express fee refunded.'
    accepts: 'That works, thanks.'

  - name: grandmother asks about the present
    orders:
      - id: '#21110'
        status: PENDING
        items:
          - { sku: GH-7, name: Nexa 7.1 Gaming Headset, quantity: 1, unitPrice: 6499 }
      - id: '#18764'
        status: DELIVERED
        items:
          - { sku: PF-8, name: Memora 8in Digital Photo Frame, quantity: 1, unitPrice: 7499 }
        shipments:
          - { status: delivered, daysAgo: 120, carrier: UPS, trackingNumber: '1Z84R7E20323403123' }
    opens: |-
      HELLO I ORDERED THE EARPHONES WITH THE MICROPHONE FOR MY GRANDSON HE IS 13 ON THE 21ST. HAVE THEY BEEN POSTED YET. I AM NOT VERY GOOD WITH THE COMPUTER. THANK YOU MAUREEN
    needs:
      - { answer: order_status, orderId: '#21110' }
    replies:
      order: 'I DO NOT HAVE A NUMBER IT WAS YESTERDAY THE ONES FOR HIS GAMES'
      topic: 'I WOULD LIKE TO KNOW WHEN THEY WILL COME'
    closes: 'THANK YOU DEAR'

  - name: it does not work
    orders:
      - id: '#20529'
        status: DELIVERED
        items:
          - { sku: SP-32, name: Rumbo Mini Bluetooth Speaker, quantity: 1, unitPrice: 3995 }
        shipments:
          - { status: delivered, daysAgo: 4, carrier: DHL, trackingNumber: 'JD014696796112' }
      - id: '#20101'
        status: DELIVERED
        items:
          - { sku: TG-1, name: Findly Bluetooth Tracker Tag, quantity: 2, unitPrice: 1999 }
        shipments:
          - { status: delivered, daysAgo: 22, carrier: USPS, trackingNumber: '9400111860308052718679' }
    opens: |-
      it doesnt work
    needs:
      - { reason: DEFECTIVE, orderId: '#20529', items: [{ sku: SP-32, quantity: 1 }] }
    replies:
      topic: 'the speaker. wont turn on at all, charged it all night no light nothing'
      order: 'the one that came a few days ago with the speaker'
      items: 'speaker'
      wish: 'refund i guess'
    accepts: 'ya thats fine'

  - name: praise for the turntable
    orders:
      - id: 'ORD-60760'
        status: DELIVERED
        items:
          - { sku: TT-1, name: Halden Belt Drive Turntable, quantity: 1, unitPrice: 15900 }
        shipments:
          - { status: delivered, daysAgo: 5, carrier: USPS, trackingNumber: '9400111806443855335597' }
    opens: |-
      No problem to report, just wanted to say the turntable came a day early and was packed like a Ming vase. Played my late dad's records all weekend. Thank you to whoever boxed it.
    needs: []
    closes: 'You too, take care.'

  - name: sat on the ereader
    orders:
      - id: 'ORD-60190'
        status: DELIVERED
        items:
          - { sku: ER-6, name: Pagely 6in E-Reader, quantity: 1, unitPrice: 11900 }
        shipments:
          - { status: delivered, daysAgo: 18, carrier: USPS, trackingNumber: '9400111833465544507984' }
      - id: 'ORD-57340'
        status: DELIVERED
        items:
          - { sku: WP-15, name: Voltik 15W Wireless Charging Pad, quantity: 1, unitPrice: 2499 }
        shipments:
          - { status: delivered, daysAgo: 99, carrier: USPS, trackingNumber: '9400111807220755287365' }
    opens: |-
      I left my e-reader on the sofa and sat on it, and now half the screen is cracked and frozen on page 212. It was working beautifully until then. Is accidental damage covered at all, or can the screen be replaced?
    needs:
      - { person: 'own accident: cracked e-reader screen' }
    closes: 'Thank you, fingers crossed.'

  - name: old address on the order
    orders:
      - id: '#21262'
        status: PENDING
        items:
          - { sku: DB-2, name: Hearthly Video Doorbell, quantity: 1, unitPrice: 10900 }
      - id: '#16988'
        status: DELIVERED
        items:
          - { sku: BL-9, name: Hearthly Colour Smart Bulb, quantity: 2, unitPrice: 1250 }
        shipments:
          - { status: delivered, daysAgo: 210, carrier: USPS, trackingNumber: '9400111840391441929984' }
    opens: |-
      just noticed the doorbell is going to my OLD flat!! can you change it to 48 Larkmead Row apt 3 before it ships. dont cancel it i got the sale price
    needs:
      - { person: 'change the delivery address' }
    replies:
      order: '21262'
      wish: 'change the address'
    closes: 'thank uuu'

  - name: german delivery question
    orders:
      - id: 'ORD-61299'
        status: SHIPPED
        items:
          - { sku: HP-700, name: Halden 700 Noise Cancelling Headphones, quantity: 1, unitPrice: 17900 }
        shippingFee: 1495
        shipments:
          - {
              status: in_transit,
              daysAgo: 6,
              carrier: UPS,
              trackingNumber: '1Z84R7E20324877079',
              promisedDaysAgo: -2,
            }
      - id: 'ORD-58554'
        status: DELIVERED
        items:
          - { sku: SD-128, name: Kestrix 128GB microSD Card, quantity: 1, unitPrice: 1699 }
        shipments:
          - { status: delivered, daysAgo: 61, carrier: FedEx, trackingNumber: '776499114741' }
    opens: |-
      Guten Tag,

      ich bin ab Donnerstag zwei Wochen verreist. Kann das Paket mit den Kopfhörern (ORD-61299) stattdessen bei meiner Nachbarin, Frau Eschenbrück, abgegeben werden?

      Mit freundlichen Grüßen
      Jost Wendelhorst
    needs:
      - { person: 'message in German about leaving a parcel with a neighbour' }

  - name: robot vacuum rant
    orders:
      - id: '7739760048'
        status: DELIVERED
        items:
          - { sku: RV-5, name: Sweepa 5 Robot Vacuum, quantity: 1, unitPrice: 27900 }
        shipments:
          - { status: delivered, daysAgo: 13, carrier: UPS, trackingNumber: '1Z84R7E20353016570' }
    opens: |-
      Absolute JUNK. $279 for a robot that drives in a circle for 40 seconds, shouts ERROR 7 and dies. Every. Single. Time. Left wheel doesn't even turn and never has. Do not tell me to clean the sensors, it has never got far enough to get dirty. Give me my money back.
    needs:
      - { reason: DEFECTIVE, orderId: '7739760048', items: [{ sku: RV-5, quantity: 1 }] }
    replies:
      wish: 'MONEY. BACK.'
      topic: 'I just told you, the wheel is dead'
    accepts: 'Fine. Do it.'

  - name: photo frame arrived smashed
    orders:
      - id: '7740120396'
        status: DELIVERED
        items:
          - { sku: PF-8, name: Memora 8in Digital Photo Frame, quantity: 1, unitPrice: 7499 }
        shippingFee: 595
        shipments:
          - { status: delivered, daysAgo: 2, carrier: DHL, trackingNumber: 'JD014638373523' }
    opens: |-
      Dear Sir or Madam,

      I ordered one of your electronic picture frames for our golden wedding, the idea being that the children would all send photographs to it. The box rattled when the postman handed it over and I am sorry to say the glass is split from corner to corner. Nobody was hurt, I have left it in its bag. The party is tomorrow so there is no sense in sending another, and I should be grateful to be reimbursed.

      Yours faithfully,
      Leopold Farthingale
    needs:
      - { reason: DEFECTIVE, orderId: '7740120396', items: [{ sku: PF-8, quantity: 1 }] }
    accepts: 'Yes, that would be quite satisfactory.'
    closes: 'I am obliged to you for your help.'

  - name: terse earbuds chase
    orders:
      - id: '#20817'
        status: SHIPPED
        items:
          - { sku: EB-210, name: Pulsa Air True Wireless Earbuds, quantity: 1, unitPrice: 5999 }
        shipments:
          - {
              status: in_transit,
              daysAgo: 3,
              carrier: UPS,
              trackingNumber: '1Z84R7E20306405070',
              promisedDaysAgo: -1,
            }
    opens: |-
      wheres my earbuds
    needs:
      - { answer: order_status, orderId: '#20817' }

  - name: dead power bank and a double charge
    orders:
      - id: 'ORD-60802'
        status: DELIVERED
        items:
          - { sku: PB-20, name: Voltik 20000mAh Power Bank, quantity: 1, unitPrice: 4499 }
          - { sku: CB-C2, name: Braided USB-C Cable 2m, quantity: 1, unitPrice: 1199 }
        shipments:
          - { status: delivered, daysAgo: 4, carrier: FedEx, trackingNumber: '773326037500' }
      - id: 'ORD-61601'
        status: PROCESSING
        items:
          - { sku: TG-1, name: Findly Bluetooth Tracker Tag, quantity: 2, unitPrice: 1999 }
        timesCharged: 2
    opens: |-
      Power bank from ORD-60802 is dead on arrival, takes no charge, gives no charge (the cable's ok). I'd like that refunded. And then I check my statement and you've billed me 39.98 twice for the key finders I ordered this week, ORD-61601. Need one of those back as well.
    needs:
      - { reason: DEFECTIVE, orderId: 'ORD-60802', items: [{ sku: PB-20, quantity: 1 }] }
      - { reason: DUPLICATE_CHARGE, orderId: 'ORD-61601' }
    replies:
      items: 'the power bank'
    accepts: 'Yes please'

  - name: two identical card lines
    orders:
      - id: '#20577'
        status: DELIVERED
        items:
          - { sku: SW-3, name: Stridon 3 GPS Smartwatch, quantity: 1, unitPrice: 14900 }
        shippingFee: 495
        timesCharged: 2
        shipments:
          - { status: delivered, daysAgo: 7, carrier: DHL, trackingNumber: 'JD014693396053' }
      - id: '#19377'
        status: DELIVERED
        items:
          - { sku: ST-22, name: Silicone Watch Strap 22mm, quantity: 1, unitPrice: 1299 }
        shipments:
          - { status: delivered, daysAgo: 52, carrier: USPS, trackingNumber: '9400111851721230491289' }
    opens: |-
      My statement shows $153.95 to you on the 3rd and $153.95 again on the 3rd, both posted, not pending. I bought one watch and received one watch. Please reverse the extra one. Card ends 4417.
    needs:
      - { reason: DUPLICATE_CHARGE, orderId: '#20577' }
    replies:
      order: 'The smartwatch, #20577'
    accepts: 'Yes, refund it to the same card.'
    closes: "Thanks. I'll keep an eye on the account."

  - name: drone in the lake
    orders:
      - id: '#20298'
        status: DELIVERED
        items:
          - { sku: DR-4, name: Skylet 4K Folding Drone, quantity: 1, unitPrice: 32900 }
        shipments:
          - { status: delivered, daysAgo: 14, carrier: UPS, trackingNumber: '1Z84R7E20330887575' }
    opens: |-
      Ok so this is 100% on me. Ignored the low battery warning and landed the drone in a lake. Fished it out, been in rice 3 days, nothing. Do you do paid repairs or sell the body on its own without the remote?
    needs:
      - { person: 'own accident: drone in water, asks about paid repair' }
    replies:
      topic: 'I crashed it into water, my own fault'
      wish: 'a repair quote if thats a thing'

  - name: has my return reached you
    orders:
      - id: 'ORD-60077'
        status: DELIVERED
        items:
          - { sku: KB-75, name: Tactra 75 Mechanical Keyboard, quantity: 1, unitPrice: 9900 }
        shipments:
          - { status: delivered, daysAgo: 17, carrier: DHL, trackingNumber: 'JD014607553455' }
    earlier:
      - {
          reason: CHANGED_MIND,
          orderId: 'ORD-60077',
          items: [{ sku: KB-75, quantity: 1 }],
          goodsReturned: false,
        }
    opens: |-
      dropped the keyboard at the ups store monday w the label you gave me. has it got to you yet?
    needs:
      - { answer: refund_status, orderId: 'ORD-60077' }

  - name: wants a real person, another
    orders:
      - id: '7739930684'
        status: DELIVERED
        items:
          - { sku: SB-21, name: Halden 2.1 Soundbar with Subwoofer, quantity: 1, unitPrice: 21900 }
        shipments:
          - { status: delivered, daysAgo: 10, carrier: DHL, trackingNumber: 'JD014672938142' }
      - id: '7739929901'
        status: CANCELLED
        items:
          - { sku: SB-21, name: Halden 2.1 Soundbar with Subwoofer, quantity: 1, unitPrice: 21900 }
    opens: |-
      can i talk to an actual human please. its complicated
    needs:
      - { person: 'asks for a human' }
    replies:
      topic: 'id rather explain it to a person'
      wish: 'put me through to someone'

  - name: drone still processing
    orders:
      - id: '#20955'
        status: PROCESSING
        items:
          - { sku: DR-4, name: Skylet 4K Folding Drone, quantity: 1, unitPrice: 32900 }
          - { sku: DR-B, name: Skylet Spare Flight Battery, quantity: 2, unitPrice: 4500 }
    opens: |-
      Paid $419 on Monday for a drone and 2 batteries. You took the money fast enough. It STILL says processing. Is anybody actually going to put it in a box??
    needs:
      - { answer: order_status, orderId: '#20955' }
    replies:
      topic: 'When. Does. It. Ship.'
      order: '20955'
      wish: 'I want you to ship it and tell me when'

  - name: thinks charged twice but was not
    orders:
      - id: 'ORD-61333'
        status: PROCESSING
        items:
          - { sku: ER-6, name: Pagely 6in E-Reader, quantity: 1, unitPrice: 11900 }
        timesCharged: 1
    opens: |-
      Hello, my banking app has two entries of 119.00 for ORD-61333, one of them is in grey. It looks like I've paid for the e-reader twice. Could you refund the duplicate?
    needs:
      - { reason: DUPLICATE_CHARGE, orderId: 'ORD-61333' }

  - name: car repair comes first
    orders:
      - id: '#21205'
        status: PROCESSING
        items:
          - { sku: TT-1, name: Halden Belt Drive Turntable, quantity: 1, unitPrice: 15900 }
          - { sku: SP-32, name: Rumbo Mini Bluetooth Speaker, quantity: 1, unitPrice: 3995 }
      - id: '#20019'
        status: DELIVERED
        items:
          - { sku: EB-210, name: Pulsa Air True Wireless Earbuds, quantity: 1, unitPrice: 5999 }
        shipments:
          - { status: delivered, daysAgo: 28, carrier: UPS, trackingNumber: '1Z84R7E20305117992' }
    opens: |-
      Hi there,

      Bit embarrassing, but the car failed its inspection this morning and needs $600 of work, so the record player and little speaker I ordered on Sunday night are going to have to wait for another month. If they haven't gone out, could you call the whole thing off? I'll be back for them. Still loving the earbuds by the way.

      Thanks,
      Marisol Quennell
    needs:
      - { reason: CANCEL, orderId: '#21205' }
    replies:
      order: "Sunday's one, with the turntable"
      wish: 'Cancel all of it please'
    accepts: 'Yes please, sadly!'
    closes: 'Thank you for understanding.'

  - name: keyboard too loud for the flat
    orders:
      - id: '7739902214'
        status: DELIVERED
        items:
          - { sku: KB-75, name: Tactra 75 Mechanical Keyboard, quantity: 1, unitPrice: 9900 }
          - { sku: MS-40, name: Tactra Glide Wireless Mouse, quantity: 1, unitPrice: 2999 }
        shipments:
          - { status: delivered, daysAgo: 5, carrier: FedEx, trackingNumber: '770675829664' }
    opens: |-
      Hey folks,

      So, funny story. I've wanted a mechanical keyboard for years, finally treated myself, and I adore it. However I work nights, we live in a one-bed, and my wife says it's like sleeping next to a tap dancer. It's been made clear that either it goes or I do.

      The mouse is silent and has been granted leave to remain. How do I get the keyboard back to you and the $99 back to me?

      Cheers,
      Tobiah
    needs:
      - { reason: CHANGED_MIND, orderId: '7739902214', items: [{ sku: KB-75, quantity: 1 }] }
    replies:
      items: 'Only the keyboard, the mouse stays.'
      topic: 'No fault at all, just too clicky for our place. Want to return it.'
      wish: 'Money back please'
    accepts: 'Sounds good. My marriage thanks you.'

  - name: neighbour had the parcel
    orders:
      - id: 'ORD-60990'
        status: DELIVERED
        items:
          - { sku: AC-4, name: Trekka 4K Action Camera, quantity: 1, unitPrice: 13900 }
        shipments:
          - { status: delivered, daysAgo: 3, carrier: DHL, trackingNumber: 'JD014672913751' }
      - id: 'ORD-58975'
        status: DELIVERED
        items:
          - { sku: SD-128, name: Kestrix 128GB microSD Card, quantity: 1, unitPrice: 1699 }
        shipments:
          - { status: delivered, daysAgo: 46, carrier: DHL, trackingNumber: 'JD014690304793' }
    opens: |-
      Found it! Number 16 had taken it in and forgot to tell us. Camera's all good, you can close this.

      > On Wednesday I wrote:
      > My order ORD-60990 shows as delivered but I have not received anything.
      > Please refund or resend.
    needs: []

  - name: how to pair two devices
    orders:
      - id: '7740045582'
        status: DELIVERED
        items:
          - { sku: HP-700, name: Halden 700 Noise Cancelling Headphones, quantity: 1, unitPrice: 17900 }
        shipments:
          - { status: delivered, daysAgo: 6, carrier: DHL, trackingNumber: 'JD014655639476' }
    opens: |-
      Love the headphones. How do I get them connected to my laptop and phone at the same time? The manual mentions multipoint and then never explains it
    needs:
      - { person: 'how-to: multipoint pairing' }
    replies:
      topic: "nothing's wrong, just a how do I question"
      wish: 'just the steps please'
    closes: "Thanks, I'll wait to hear"

  - name: ereader past the window
    orders:
      - id: '#18990'
        status: DELIVERED
        items:
          - { sku: ER-6, name: Pagely 6in E-Reader, quantity: 1, unitPrice: 11900 }
        shipments:
          - { status: delivered, daysAgo: 47, carrier: FedEx, trackingNumber: '778199835309' }
      - id: '#20602'
        status: DELIVERED
        items:
          - { sku: TG-1, name: Findly Bluetooth Tracker Tag, quantity: 1, unitPrice: 1999 }
        shipments:
          - { status: delivered, daysAgo: 6, carrier: UPS, trackingNumber: '1Z84R7E20371610927' }
    opens: |-
      I bought an e-reader for my father about a month and a half ago and he hasn't even taken the plastic off, says he prefers paper. I realise it may be a bit late but I would like to return it and be refunded.
    needs:
      - { reason: CHANGED_MIND, orderId: '#18990', items: [{ sku: ER-6, quantity: 1 }] }

  - name: shock from the charger
    orders:
      - id: 'ORD-60511'
        status: DELIVERED
        items:
          - { sku: CH-65, name: Voltik 65W GaN Wall Charger, quantity: 2, unitPrice: 3499 }
        shipments:
          - { status: delivered, daysAgo: 9, carrier: USPS, trackingNumber: '9400111831073562999960' }
    opens: |-
      the front came off one of the wall chargers when my husband unplugged it and he got a proper jolt up his arm, fingers still tingling an hour later. the metal bit is still stuck in the socket. is the other one safe to use??
    needs:
      - { person: 'electric shock from a charger that came apart', urgent: true }
    replies:
      topic: 'your charger fell apart and gave my husband a shock'

  - name: remote missing and camera tracking
    orders:
      - id: '#20699'
        status: DELIVERED
        items:
          - { sku: SB-21, name: Halden 2.1 Soundbar with Subwoofer, quantity: 1, unitPrice: 21900 }
        shipments:
          - { status: delivered, daysAgo: 3, carrier: DHL, trackingNumber: 'JD014627205421' }
      - id: '#21147'
        status: SHIPPED
        items:
          - { sku: CM-4, name: Hearthly Outdoor Security Camera, quantity: 2, unitPrice: 6900 }
        shipments:
          - {
              status: in_transit,
              daysAgo: 1,
              carrier: FedEx,
              trackingNumber: '779745381867',
              promisedDaysAgo: -3,
            }
    opens: |-
      Hello, the soundbar came and sounds good but there was no remote in the box, just an empty slot in the foam where it should be. Could you post one out? Separately, do you have a tracking number yet for the two security cameras on #21147?

      Thanks, Folasade
    needs:
      - { person: 'remote missing from the box, wants one sent' }
      - { answer: order_status, orderId: '#21147' }

  - name: plugs and the new wifi
    orders:
      - id: '#19470'
        status: DELIVERED
        items:
          - { sku: PL-1, name: Hearthly Wi-Fi Smart Plug, quantity: 3, unitPrice: 1399 }
        shipments:
          - { status: delivered, daysAgo: 50, carrier: DHL, trackingNumber: 'JD014692097576' }
      - id: '#20733'
        status: DELIVERED
        items:
          - { sku: RT-6, name: Linkora AX3000 Mesh Router, quantity: 1, unitPrice: 12900 }
        shipments:
          - { status: delivered, daysAgo: 3, carrier: FedEx, trackingNumber: '770342393583' }
    opens: |-
      Since I put in the new mesh router my 3 smart plugs can't find the network. They were perfect before and I don't think anything's broken, I read they need 2.4ghz? Where in the router app do I switch that on?
    needs:
      - { person: 'how-to: 2.4 GHz setting on the router' }

  - name: returns before buying
    orders: []
    opens: |-
      Thinking of getting headphones as a gift but her birthday isn't for another 3 weeks. How long do you allow for returns, and does it matter if the box has been opened?
    needs:
      - { answer: return_policy }
    closes: 'Good to know, thanks'

  - name: marked delivered but not here
    orders:
      - id: 'ORD-60944'
        status: DELIVERED
        items:
          - { sku: TB-10, name: Slaten 10 Tablet 128GB, quantity: 1, unitPrice: 19900 }
        shipments:
          - { status: delivered, daysAgo: 4, carrier: DHL, trackingNumber: 'JD014605695987' }
    opens: |-
      says delivered friday, left at front door. i was home ALL day and the door cam shows nobody came. asked both neighbours, checked the bins. no tablet. thats 200 bucks i want it back
    needs:
      - { reason: NOT_RECEIVED, orderId: 'ORD-60944' }
    replies:
      topic: 'never got my package'
      wish: 'refund'

  - name: wrong capacity in the box
    orders:
      - id: '7740163390'
        status: DELIVERED
        items:
          - { sku: SS-1T, name: Kestrix 1TB Portable SSD, quantity: 1, unitPrice: 9499 }
        shipments:
          - { status: delivered, daysAgo: 2, carrier: USPS, trackingNumber: '9400111850997575928114' }
    opens: |-
      Ordered the 1TB, paid for the 1TB, the box you sent says 500GB. Haven't opened it. Please send the right one.
    needs:
      - { reason: WRONG_ITEM, orderId: '7740163390', items: [{ sku: SS-1T, quantity: 1 }], wants: reshipment }

  - name: carrier says action cam is lost
    orders:
      - id: '#20266'
        status: SHIPPED
        items:
          - { sku: AC-4, name: Trekka 4K Action Camera, quantity: 1, unitPrice: 13900 }
          - { sku: SD-128, name: Kestrix 128GB microSD Card, quantity: 1, unitPrice: 1699 }
        shippingFee: 695
        shipments:
          - { status: lost, daysAgo: 15, carrier: FedEx, trackingNumber: '778103995790', promisedDaysAgo: 10 }
      - id: '#18301'
        status: DELIVERED
        items:
          - { sku: PB-20, name: Voltik 20000mAh Power Bank, quantity: 1, unitPrice: 4499 }
        shipments:
          - { status: delivered, daysAgo: 110, carrier: FedEx, trackingNumber: '771284937749' }
    opens: |-
      FedEx have now confirmed on the phone that they've lost my parcel (case ref 88213407) and say the sender has to deal with it. It was the action camera and a memory card. The holiday's been and gone so please just refund me.
    needs:
      - { reason: NOT_RECEIVED, orderId: '#20266' }
    replies:
      order: '#20266'
      wish: 'Full refund including the postage'
    accepts: 'Yes go ahead'
    closes: 'Thanks, not your fault I know.'

  - name: forgot the discount code
    orders:
      - id: 'ORD-61688'
        status: PROCESSING
        items:
          - { sku: MC-1, name: Voxa USB Condenser Microphone, quantity: 1, unitPrice: 7900 }
          - { sku: LS-1, name: Aluminium Laptop Stand, quantity: 1, unitPrice: 3200 }
    opens: |-
      I had a 15% code from your newsletter (HELLO15) but checkout kept saying invalid so I paid full price. Can it be applied after the fact?
    needs:
      - { person: 'discount code did not apply' }

  - name: return the case and chase the mic
    orders:
      - id: '#20488'
        status: DELIVERED
        items:
          - { sku: TC-10, name: Slaten 10 Folio Case, quantity: 1, unitPrice: 2299 }
          - { sku: SG-2, name: Tempered Glass Screen Protector, quantity: 1, unitPrice: 899 }
        shipments:
          - { status: delivered, daysAgo: 10, carrier: USPS, trackingNumber: '9400111851167713581718' }
      - id: '#21064'
        status: SHIPPED
        items:
          - { sku: MC-1, name: Voxa USB Condenser Microphone, quantity: 1, unitPrice: 7900 }
        shipments:
          - {
              status: in_transit,
              daysAgo: 2,
              carrier: FedEx,
              trackingNumber: '778468039832',
              promisedDaysAgo: -2,
            }
    opens: |-
      The tablet cover from #20488 is much more orange than it looked online, not for me, so I'd like to return that for a refund (screen protector is on and fine). Also while I've got you, when is my microphone due?
    needs:
      - { reason: CHANGED_MIND, orderId: '#20488', items: [{ sku: TC-10, quantity: 1 }] }
      - { answer: order_status, orderId: '#21064' }
    replies:
      items: 'the folio cover'
    closes: "That's everything, thanks!"

  - name: approved refund not seen
    orders:
      - id: '7739644120'
        status: DELIVERED
        items:
          - { sku: DC-2, name: Roadeye Dual Dash Cam, quantity: 1, unitPrice: 11500 }
        shipments:
          - { status: delivered, daysAgo: 20, carrier: USPS, trackingNumber: '9400111837625692106465' }
      - id: '7738299653'
        status: DELIVERED
        items:
          - { sku: WP-15, name: Voltik 15W Wireless Charging Pad, quantity: 1, unitPrice: 2499 }
        shipments:
          - { status: delivered, daysAgo: 85, carrier: USPS, trackingNumber: '9400111816863280815056' }
    earlier:
      - { reason: DEFECTIVE, orderId: '7739644120', items: [{ sku: DC-2, quantity: 1 }], goodsReturned: true }
    opens: |-
      Well? Where is it? I did my part and sent the thing back.

      H. Brandvold

      -----Original Message-----
      From: support@example.com
      Subject: Your claim for order 7739644120

      Dear Mr Brandvold, we are sorry your Roadeye Dual Dash Cam was faulty. Your refund of $115.00 has been approved and will be issued once the item is back with us.
    needs:
      - { answer: refund_status, orderId: '7739644120' }
    replies:
      topic: 'The $115 you said you would refund. I want to know where it is.'
      order: '7739644120'

  - name: never mind it was the sticker
    orders:
      - id: '#20766'
        status: DELIVERED
        items:
          - { sku: EB-210, name: Pulsa Air True Wireless Earbuds, quantity: 1, unitPrice: 5999 }
        shipments:
          - { status: delivered, daysAgo: 2, carrier: FedEx, trackingNumber: '779494241367' }
      - id: '#19288'
        status: DELIVERED
        items:
          - { sku: CH-65, name: Voltik 65W GaN Wall Charger, quantity: 1, unitPrice: 3499 }
        shipments:
          - { status: delivered, daysAgo: 63, carrier: DHL, trackingNumber: 'JD014622506920' }
    opens: |-
      ignore my last msg about the earbuds not charging, there was a tiny plastic sticker over the contacts 🤦 all working, no refund needed
    needs: []

  - name: will the dock run two screens
    orders: []
    opens: |-
      Hi, does the Portly 11-in-1 run two 4K screens at 60Hz from one USB-C port, or does it drop to 30? And is the grey one coming back in stock before the end of the month?
    needs:
      - { person: 'compatibility and stock question' }

  - name: thanks refund arrived
    orders:
      - id: '#19711'
        status: DELIVERED
        items:
          - { sku: GH-7, name: Nexa 7.1 Gaming Headset, quantity: 1, unitPrice: 6499 }
        shipments:
          - { status: delivered, daysAgo: 29, carrier: DHL, trackingNumber: 'JD014627982029' }
    earlier:
      - { reason: CHANGED_MIND, orderId: '#19711', items: [{ sku: GH-7, quantity: 1 }], goodsReturned: true }
    opens: |-
      Refund landed this morning, thanks for your help
    needs: []

  - name: wants a person about the seed club
    orders:
      - id: '8804407786'
        status: DELIVERED
        items: [{ sku: SB-SD, name: Seed Club Monthly Box, quantity: 1, unitPrice: 1500 }]
        shipments: [{ status: delivered, daysAgo: 9 }]
      - id: '8804369930'
        status: DELIVERED
        items: [{ sku: SB-SD, name: Seed Club Monthly Box, quantity: 1, unitPrice: 1500 }]
        shipments: [{ status: delivered, daysAgo: 39 }]
    opens: |-
      IS THERE A REAL PERSON I CAN TALK TO. I WANT TO PAUSE THE SEEDS UNTIL MARCH AND IT WILL NOT TAKE MY PASSWORD
    needs: [{ person: 'asks for a human, to pause a subscription and get into the account' }]
    replies:
      topic: 'A PERSON PLEASE'

  - name: dutch oven not here yet
    orders:
      - id: '#20417'
        status: SHIPPED
        items: [{ sku: CK-55, name: Enamelled Cast Iron Casserole 5.5 qt, quantity: 1, unitPrice: 11900 }]
        shipments:
          [
            {
              status: in_transit,
              daysAgo: 3,
              carrier: UPS,
              trackingNumber: 1Z84E2W70391552018,
              promisedDaysAgo: -2,
            },
          ]
    opens: |-
      hi any idea were my dutch oven has got to
    needs: [{ answer: order_status, orderId: '#20417' }]
    closes: 'ok ta'

  - name: forgot the welcome code
    orders:
      - id: ORD-61499
        status: PENDING
        items: [{ sku: GF-FP, name: Cast Iron Fire Pit, quantity: 1, unitPrice: 19900 }]
    opens: |-
      Ordered the fire pit ten mins ago and THEN your 15% welcome code landed in my inbox. Any chance you can apply HELLO15 after the fact? 🙏
    needs: [{ person: 'apply a discount code after ordering' }]

  - name: solar lights that never light
    orders:
      - id: ORD-60688
        status: DELIVERED
        items: [{ sku: GL-SP, name: Solar Path Light, quantity: 12, unitPrice: 950 }]
        shipments: [{ status: delivered, daysAgo: 15 }]
      - id: ORD-60102
        status: DELIVERED
        items: [{ sku: GD-BB, name: Stone Effect Bird Bath, quantity: 1, unitPrice: 6400 }]
        shipments: [{ status: delivered, daysAgo: 29 }]
    opens: |-
      To whom it may concern,

      I installed twelve of your solar stakes along my driveway two weeks ago. Nine come on at dusk and run about 6 hours. The rest have never so much as flickered. Before you ask, yes I pulled the tabs, and I swapped them into the sunniest positions for 4 days. I was an electrical inspector for 31 years and I know a dud when I see one. I would like to be reimbursed for those that do not work.

      Gordon Pellingham
    needs: [{ reason: DEFECTIVE, orderId: ORD-60688, items: [{ sku: GL-SP, quantity: 3 }] }]
    replies:
      order: 'ORD-60688'
      items: 'The solar lights.'
      quantity: 'Twelve less nine. Three.'
      wish: 'Reimbursement, as I said.'
    accepts: 'Agreed.'

  - name: hose leaks at the collar
    orders:
      - id: ORD-61011
        status: DELIVERED
        items:
          [
            { sku: GH-50, name: Expandable Garden Hose 50 ft, quantity: 1, unitPrice: 3900 },
            { sku: GH-SG, name: Eight Pattern Spray Gun, quantity: 1, unitPrice: 1700 },
          ]
        shipments: [{ status: delivered, daysAgo: 6 }]
      - id: ORD-61490
        status: PENDING
        items: [{ sku: GT-GV, name: Leather Gardening Gloves, quantity: 1, unitPrice: 2400 }]
    opens: |-
      Turned the hose on for the first time and I got more water than the tomatoes did. It's pouring out where the fabric meets the brass bit. Sprayer's fine, I've put that on my old one.
    needs: [{ reason: DEFECTIVE, orderId: ORD-61011, items: [{ sku: GH-50, quantity: 1 }] }]
    replies:
      topic: 'The hose leaks'
      order: 'the one from last week'
      items: 'hose, not the sprayer'
      wish: "I'll take a refund"
    accepts: 'sure, do that'

  - name: non-native asks about the wok
    orders:
      - id: ORD-61344
        status: SHIPPED
        items:
          [
            { sku: CK-14, name: Carbon Steel Wok 14 in, quantity: 1, unitPrice: 4800 },
            { sku: CK-BS, name: Bamboo Steamer, quantity: 2, unitPrice: 1600 },
          ]
        shipments:
          [
            {
              status: in_transit,
              daysAgo: 4,
              carrier: USPS,
              trackingNumber: '9400111206214478830921',
              promisedDaysAgo: -1,
            },
          ]
    opens: |-
      Hello dear seller, I have made the command since one week and the money is already go from my bank. Please in which day the packet is arriving to my home? Thank you for the attention. Ousmane
    needs: [{ answer: order_status, orderId: ORD-61344 }]
    replies:
      topic: 'I want to know where is my packet now'
      order: 'the number is 61344'
    closes: 'Thank you, I will wait him.'

  - name: table came chairs still travelling
    orders:
      - id: ORD-61208
        status: SHIPPED
        items:
          [
            { sku: GF-10, name: Acacia Bistro Table, quantity: 1, unitPrice: 13900 },
            { sku: GF-11, name: Acacia Folding Chair, quantity: 2, unitPrice: 6500 },
          ]
        shippingFee: 1900
        shipments:
          - {
              status: delivered,
              daysAgo: 1,
              carrier: FedEx,
              trackingNumber: '774820193356',
              items: [{ sku: GF-10, quantity: 1 }],
            }
          - {
              status: in_transit,
              daysAgo: 2,
              carrier: FedEx,
              trackingNumber: '774820193402',
              promisedDaysAgo: -2,
              items: [{ sku: GF-11, quantity: 2 }],
            }
      - id: ORD-58877
        status: DELIVERED
        items: [{ sku: GL-04, name: Solar Festoon Lights 30 ft, quantity: 1, unitPrice: 3400 }]
        shipments: [{ status: delivered, daysAgo: 41 }]
    opens: |-
      Good morning,

      The little table came yesterday and my husband had it together in 20 minutes, not a scratch on it. The label on the carton said "1 of 2" so I take it the chairs are following on separately? Could you tell me which day to expect them, as we are out Tuesdays and Thursdays minding the grandchildren.

      Kind regards,
      Maureen Ashcombe
    needs: [{ answer: order_status, orderId: ORD-61208 }]
    replies:
      topic: 'I would just like to know when the second carton is coming.'
      order: 'The bistro set. It says ORD-61208 on the slip.'
      items: 'The two folding chairs.'
    closes: 'Thank you, I shall ask next door to listen out for the van.'

  - name: wants a new tagine lid not money
    orders:
      - id: '8804413379'
        status: DELIVERED
        items: [{ sku: CK-TG, name: Hand Painted Tagine, quantity: 1, unitPrice: 7400 }]
        shipments: [{ status: delivered, daysAgo: 3 }]
    opens: |-
      The tagine is arrived with the lid broken in two. It is gift for my wife and she loves this design, so please no refund, I want you send a new one, or only the lid if is possible. Her birthday is 22.
    needs:
      [{ reason: DEFECTIVE, orderId: '8804413379', items: [{ sku: CK-TG, quantity: 1 }], wants: reshipment }]
    replies:
      wish: 'A new one please. Not the money.'
    closes: 'Thank you, I wait your news.'

  - name: curtains processing for six days
    orders:
      - id: '#20533'
        status: PROCESSING
        items: [{ sku: CU-96, name: Lined Linen Curtain Panel 96 in, quantity: 4, unitPrice: 5900 }]
      - id: '#20290'
        status: DELIVERED
        items: [{ sku: CU-RD, name: Extendable Brass Curtain Pole, quantity: 2, unitPrice: 4200 }]
        shipments: [{ status: delivered, daysAgo: 12 }]
    opens: |-
      It's been 6 days and the site still says "processing". I do NOT want to cancel, I just want someone to tell me when they're going out. Poles are up already and we're living with a bedsheet over the window.
    needs: [{ answer: order_status, orderId: '#20533' }]
    replies:
      topic: 'When will my drapes ship'
      order: 'the drapes, not the poles'
      wish: 'Just a ship date.'

  - name: mirror shattered in the box
    orders:
      - id: '8804415590'
        status: DELIVERED
        items: [{ sku: MR-AR, name: Arched Wall Mirror Black, quantity: 1, unitPrice: 14900 }]
        shippingFee: 1500
        shipments: [{ status: delivered, daysAgo: 0, carrier: FedEx, trackingNumber: '774815530068' }]
    opens: |-
      Are you KIDDING me. $149 for a mirror and it shows up in a thousand pieces with an actual BOOT PRINT on the box next to the word fragile. I haven't even taken it out. Do not offer me another one. Refund. Today.
    needs: [{ reason: DEFECTIVE, orderId: '8804415590', items: [{ sku: MR-AR, quantity: 1 }] }]
    accepts: 'Fine.'

  - name: threw away the slip with the address
    orders:
      - id: ORD-60921
        status: DELIVERED
        items: [{ sku: ST-SB, name: Seagrass Basket Large, quantity: 3, unitPrice: 3100 }]
        shipments: [{ status: delivered, daysAgo: 10 }]
    earlier:
      [
        {
          reason: CHANGED_MIND,
          orderId: ORD-60921,
          items: [{ sku: ST-SB, quantity: 2 }],
          goodsReturned: false,
        },
      ]
    opens: |-
      in line at the post office with the baskets and i cant find your email. what address do returns go to
    needs: [{ answer: return_address }]
    replies:
      topic: 'just need the address to write on the box'

  - name: carrier admits the sheets are lost
    orders:
      - id: ORD-60512
        status: SHIPPED
        items:
          [
            { sku: BD-FS, name: Percale Fitted Sheet King, quantity: 2, unitPrice: 5200 },
            { sku: BD-PC, name: Percale Pillowcase Pair, quantity: 2, unitPrice: 2600 },
          ]
        shippingFee: 595
        shipments:
          [{ status: lost, daysAgo: 18, carrier: DHL, trackingNumber: JD0146005308, promisedDaysAgo: 13 }]
      - id: ORD-60890
        status: DELIVERED
        items: [{ sku: DC-CN, name: Fig and Cedar Candle, quantity: 2, unitPrice: 2200 }]
        shipments: [{ status: delivered, daysAgo: 9 }]
    opens: |-
      After 45 minutes on hold DHL have finally admitted they can't find JD0146005308 and say the sender has to deal with it. So over to you. That's over $160 of bedding I've paid for and don't have.
    needs: [{ reason: NOT_RECEIVED, orderId: ORD-60512 }]
    replies:
      order: 'The sheets. The candles came.'
      wish: "Just refund it please, I've had enough"
    accepts: 'Yes, please do.'
    closes: 'Thank you. Quicker than DHL at least.'

  - name: vague unhappy about the jars
    orders:
      - id: '#20302'
        status: DELIVERED
        items:
          [
            { sku: ST-CJ, name: Clip Top Storage Jar 1 L, quantity: 6, unitPrice: 850 },
            { sku: ST-LB, name: Pantry Label Set, quantity: 1, unitPrice: 1200 },
          ]
        shipments: [{ status: delivered, daysAgo: 5 }]
      - id: '#19870'
        status: DELIVERED
        items: [{ sku: ST-BB, name: Enamel Bread Bin, quantity: 1, unitPrice: 4400 }]
        shipments: [{ status: delivered, daysAgo: 38 }]
    opens: |-
      Not very impressed with what you sent me tbh
    needs: [{ reason: DEFECTIVE, orderId: '#20302', items: [{ sku: ST-CJ, quantity: 4 }] }]
    replies:
      topic: 'the wire clasps are bent on most of the jars, lids wont shut'
      order: 'latest one'
      items: 'the jars'
      quantity: '4. two are ok'
      wish: 'refund for the bad ones i guess'

  - name: return the parasol and send an invoice
    orders:
      - id: ORD-60840
        status: DELIVERED
        items:
          [
            { sku: GF-PA, name: Garden Parasol 9 ft Ecru, quantity: 3, unitPrice: 11000 },
            { sku: GL-HL, name: Hurricane Lantern, quantity: 8, unitPrice: 1800 },
          ]
        shipments: [{ status: delivered, daysAgo: 12 }]
      - id: ORD-59912
        status: DELIVERED
        items: [{ sku: TW-ES, name: Espresso Cup and Saucer, quantity: 24, unitPrice: 800 }]
        shipments: [{ status: delivered, daysAgo: 35 }]
    opens: |-
      Hi team,

      We only have room on the patio for two of the three umbrellas on ORD-60840, so I'd like to send one back for a refund. Still in its sleeve.

      Separately, our bookkeeper needs a proper invoice for the cups (ORD-59912) made out to Little Heron Cafe LLC rather than to me.

      Cheers,
      Anneke Dorrit
    needs:
      - { reason: CHANGED_MIND, orderId: ORD-60840, items: [{ sku: GF-PA, quantity: 1 }] }
      - { person: "invoice reissued in the company's name" }
    replies:
      order: '60840 for the return, 59912 for the invoice'
      items: 'The umbrella. Lanterns are all staying.'
      quantity: 'Just the one'

  - name: wedding present sent direct
    orders:
      - id: '#20395'
        status: DELIVERED
        items: [{ sku: KN-06, name: Walnut Knife Block Set, quantity: 1, unitPrice: 18900 }]
        shipments: [{ status: delivered, daysAgo: 4, carrier: UPS, trackingNumber: 1Z84E2W70391533906 }]
      - id: '#20396'
        status: DELIVERED
        items: [{ sku: TX-TT, name: Waffle Tea Towel, quantity: 3, unitPrice: 900 }]
        shipments: [{ status: delivered, daysAgo: 5 }]
    opens: |-
      Slightly awkward one! I had some knives sent straight to my cousin as a wedding present and haven't heard a peep from her. I don't want to ask and look like I'm fishing for a thank you. Can you see on your end whether they were delivered?
    needs: [{ answer: order_status, orderId: '#20395' }]
    replies:
      topic: 'Just checking the delivery status'
      order: 'The knife one. The dish towels were for me and I have those.'

  - name: express roasting pan missed the dinner
    orders:
      - id: ORD-61190
        status: DELIVERED
        items: [{ sku: CK-RT, name: Stainless Roasting Tin with Rack, quantity: 1, unitPrice: 6400 }]
        shippingFee: 1895
        shipments:
          [
            {
              status: delivered,
              daysAgo: 2,
              carrier: UPS,
              trackingNumber: 1Z84E2W70191559903,
              promisedDaysAgo: 5,
            },
          ]
    opens: |-
      I paid $18.95 for overnight specifically to have the roasting pan for a family dinner. It came three days after. Did the turkey in a foil tray. I'm keeping the pan, it's a nice pan, but I shouldn't be paying for the shipping.
    needs: [{ reason: LATE_DELIVERY, orderId: ORD-61190 }]
    accepts: "OK that's fair"
    closes: 'Thanks.'

  - name: sage cushions look grey
    orders:
      - id: '#20311'
        status: DELIVERED
        items:
          [
            { sku: CS-VS, name: Velvet Cushion Cover Sage, quantity: 4, unitPrice: 2400 },
            { sku: TH-WL, name: Herringbone Wool Throw, quantity: 1, unitPrice: 7900 },
          ]
        shipments: [{ status: delivered, daysAgo: 6 }]
    opens: |-
      Hi! The blanket is gorgeous and is staying forever. The green pillow covers though look kind of gray next to my couch. Nothing wrong with them, just not for my room. Can I send all four back for a refund? Tags still on.
    needs: [{ reason: CHANGED_MIND, orderId: '#20311', items: [{ sku: CS-VS, quantity: 4 }] }]
    replies:
      items: 'just the velvet covers'
      quantity: 'all of them'
      wish: 'Refund to my card please'
    accepts: "Yes please, that's great!"
    closes: 'Thanks so much x'

  - name: chipped plates and a cracked bowl
    orders:
      - id: '#20377'
        status: DELIVERED
        items:
          [
            { sku: TW-DP, name: Reactive Glaze Dinner Plate, quantity: 6, unitPrice: 1600 },
            { sku: TW-SP, name: Reactive Glaze Side Plate, quantity: 6, unitPrice: 1100 },
            { sku: TW-PB, name: Reactive Glaze Pasta Bowl, quantity: 6, unitPrice: 1400 },
          ]
        shippingFee: 995
        shipments: [{ status: delivered, daysAgo: 3 }]
    opens: |-
      Hi there,

      Just unpacked our new dishes, the first matching set we've owned in 11 years of marriage, so I'm a bit deflated. Two of the big plates have chips out of the rim and one bowl has a crack right across the bottom. The small plates all made it. There was a single sheet of paper between each, which you might want to mention to whoever packs them.

      I see the color is sold out now so I'll just take a refund on the damaged pieces. I have photos if needed.

      Best,
      Camille Ferreby
    needs:
      [
        {
          reason: DEFECTIVE,
          orderId: '#20377',
          items: [{ sku: TW-DP, quantity: 2 }, { sku: TW-PB, quantity: 1 }],
        },
      ]
    replies:
      items: '2 dinner plates and 1 pasta bowl'
      quantity: 'Two plates, one bowl'
      wish: 'A refund for those three pieces please.'
    closes: 'Thanks for making that painless.'

  - name: delivered to a porch that is not mine
    orders:
      - id: '#20404'
        status: DELIVERED
        items: [{ sku: AP-AF, name: Dual Drawer Air Fryer, quantity: 1, unitPrice: 13900 }]
        shipments: [{ status: delivered, daysAgo: 4, carrier: UPS, trackingNumber: 1Z84E2W70391540227 }]
    opens: |-
      UPS says my air fryer was delivered 4 days ago but the photo is of a red door and mine is white. I've asked up and down the street, nobody has it. I never got it and I'd like my money back.
    needs: [{ reason: NOT_RECEIVED, orderId: '#20404' }]
    replies:
      topic: 'It says delivered but I never received it'
      wish: 'Refund. I already bought one locally.'

  - name: was the mug refund ever paid
    orders:
      - id: '8804395513'
        status: DELIVERED
        items: [{ sku: TW-MG, name: Dipped Stoneware Mug, quantity: 6, unitPrice: 1200 }]
        shipments: [{ status: delivered, daysAgo: 13 }]
    earlier:
      [
        {
          reason: DEFECTIVE,
          orderId: '8804395513',
          items: [{ sku: TW-MG, quantity: 2 }],
          goodsReturned: false,
        },
      ]
    opens: |-
      was told last wk id be getting 24 back for the 2 broken mugs. has that gone thru, cant see it
    needs: [{ answer: refund_status, orderId: '8804395513' }]

  - name: copy of my data then delete it
    orders:
      - id: '#17215'
        status: DELIVERED
        items: [{ sku: TX-AP, name: Cross Back Linen Apron, quantity: 1, unitPrice: 3800 }]
        shipments: [{ status: delivered, daysAgo: 240 }]
    opens: |-
      I bought one apron from you and now get catalogs from three companies I've never heard of. Please send me a copy of all personal information you hold under m.lindqvist@example.com, tell me who you shared it with, and then erase it.
    needs: [{ person: 'personal data access and erasure request' }]

  - name: twin sheets instead of king
    orders:
      - id: '#20412'
        status: DELIVERED
        items: [{ sku: BD-FK, name: Brushed Flannel Sheet Set King, quantity: 1, unitPrice: 9800 }]
        shipments: [{ status: delivered, daysAgo: 2 }]
    opens: |-
      ordered KING. confirmation says KING. you sent twin, with dinosaurs on. some kid has my sheets. how do i get the right ones
    needs:
      [{ reason: WRONG_ITEM, orderId: '#20412', items: [{ sku: BD-FK, quantity: 1 }], wants: reshipment }]
    replies:
      topic: 'you sent the wrong thing'
      wish: 'the sheets i ordered'

  - name: wall clock loses time
    orders:
      - id: '#20215'
        status: DELIVERED
        items: [{ sku: DC-WC, name: Station Wall Clock, quantity: 1, unitPrice: 4600 }]
        shipments: [{ status: delivered, daysAgo: 19 }]
    opens: |-
      Tried that, two different brands. It still loses about 20 minutes a day and the minute hand slips when it gets to the 9. I'd like the refund now please.

      On Mon, Customer Care <care@example.com> wrote:
      > Hi Ravi, sorry to hear about the clock. Could you try a fresh AA battery?
      > If that doesn't help we can look at a replacement or a refund.
      >
      >> My clock from order #20215 is running slow and made me late for work.
    needs: [{ reason: DEFECTIVE, orderId: '#20215', items: [{ sku: DC-WC, quantity: 1 }] }]

  - name: never mind the frother works
    orders:
      - id: '#20434'
        status: DELIVERED
        items: [{ sku: CF-MF, name: Electric Milk Frother, quantity: 1, unitPrice: 3900 }]
        shipments: [{ status: delivered, daysAgo: 1 }]
    opens: |-
      ignore my last msg about the frother being broken, the whisk bit was clipped inside the lid 🤦 works fine
    needs: []

  - name: tracking number for the front desk
    orders:
      - id: '8804417723'
        status: SHIPPED
        items: [{ sku: RG-58, name: Braided Jute Rug 5x8, quantity: 1, unitPrice: 15900 }]
        shipments:
          [
            {
              status: in_transit,
              daysAgo: 1,
              carrier: DHL,
              trackingNumber: JD0146007781,
              promisedDaysAgo: -3,
            },
          ]
    opens: |-
      Need the tracking # for 8804417723 pls. My building won't accept anything oversize unless I log it with the front desk first. I'm in 14C if that matters
    needs: [{ answer: order_status, orderId: '8804417723' }]

  - name: skillet too heavy for her wrist
    orders:
      - id: ORD-61077
        status: DELIVERED
        items:
          [
            { sku: CK-S12, name: Cast Iron Skillet 12 in, quantity: 1, unitPrice: 4900 },
            { sku: CK-S08, name: Cast Iron Skillet 8 in, quantity: 1, unitPrice: 2900 },
          ]
        shipments: [{ status: delivered, daysAgo: 4 }]
    opens: |-
      Good day. I buy two pans for my mother, the small she likes very much but the big is too much heavy for her, she has 81 years. Is not used. I wish to give back the big and receive the money. How I do?
    needs: [{ reason: CHANGED_MIND, orderId: ORD-61077, items: [{ sku: CK-S12, quantity: 1 }] }]
    replies:
      topic: 'The pan is good, only is heavy. I want return it.'
      items: 'the big one, 12'
      quantity: 'one only'
      wish: 'the money back please'
    accepts: 'Yes I am agree'

  - name: out of office reply
    orders:
      - id: '8804419925'
        status: SHIPPED
        items: [{ sku: PT-SW, name: Self Watering Desk Planter, quantity: 6, unitPrice: 1900 }]
        shipments:
          [
            {
              status: in_transit,
              daysAgo: 1,
              carrier: UPS,
              trackingNumber: 1Z84E2W70391578802,
              promisedDaysAgo: -2,
            },
          ]
    opens: |-
      Automatic reply: Your order 8804419925 has shipped

      I am out of the office until Monday the 17th with limited access to email. For anything urgent please contact Bettina at reception@example.com.

      Corwin Haldane
      Office Manager, Haldane Moss Architects
      This message is confidential. If you received it in error, please delete it.
    needs: []

  - name: drop the candles from the order
    orders:
      - id: '#20555'
        status: PENDING
        items:
          [
            { sku: DC-TC, name: Beeswax Taper Candle Pair, quantity: 5, unitPrice: 1100 },
            { sku: DC-CH, name: Brass Candlestick, quantity: 2, unitPrice: 2800 },
            { sku: TX-TR, name: Block Print Table Runner, quantity: 1, unitPrice: 4200 },
          ]
    opens: |-
      Hi, could you cancel just the candles on #20555? Still want the holders and the runner. Turns out I have a whole drawer of them.
    needs: [{ reason: CHANGE_ORDER, orderId: '#20555', items: [{ sku: DC-TC, quantity: 5 }] }]
    replies:
      items: 'only the beeswax tapers'
      wish: 'Take the candles off and send the rest'

  - name: returns question before buying a rug
    orders: []
    opens: |-
      I'm torn between two rugs and it's so hard to judge color on a screen. Before I order, what's your policy if I unroll one and don't like it? How many days do I have?
    needs: [{ answer: return_policy }]
    closes: 'Good to know, thank you.'

  - name: no bolts with the potting bench
    orders:
      - id: ORD-61099
        status: DELIVERED
        items: [{ sku: GF-PB, name: Cedar Potting Bench, quantity: 1, unitPrice: 16900 }]
        shipments: [{ status: delivered, daysAgo: 5 }]
      - id: ORD-61100
        status: DELIVERED
        items: [{ sku: GD-WC, name: Galvanised Watering Can 2 gal, quantity: 1, unitPrice: 3300 }]
        shipments: [{ status: delivered, daysAgo: 6 }]
    opens: |-
      I'm on step 4 of 11 with the potting bench and there is no hardware bag C (8 x M6 bolts, 8 washers). A and B were there. Wood's all fine and I don't want to return it, could you just mail me the bolts?
      Hank
    needs: [{ person: 'assembly hardware missing, wants spare parts' }]
    closes: "OK, I'll watch for an email."

  - name: house purchase fell through
    orders:
      - id: ORD-61471
        status: PROCESSING
        items:
          [
            { sku: GD-WB, name: Slimline Water Butt 50 gal, quantity: 1, unitPrice: 8900 },
            { sku: GT-MW, name: Push Reel Mower, quantity: 1, unitPrice: 12900 },
            { sku: GT-RK, name: Leaf Rake, quantity: 1, unitPrice: 2500 },
          ]
      - id: ORD-61468
        status: PROCESSING
        items: [{ sku: KT-CT, name: Brushed Steel Cutlery Set 24 Piece, quantity: 1, unitPrice: 7900 }]
    opens: |-
      Hello,

      We were supposed to close on a house on the 19th and the sellers pulled out last night, so it looks like another year in a fourth floor apartment and I have no use for a lawn mower. Could you stop the whole garden order before it goes out? The silverware order can still come, we do still eat.

      Thanks,
      Noor and Felix Adeyemi-Strand
    needs: [{ reason: CANCEL, orderId: ORD-61471 }]
    replies:
      topic: 'Cancelling an order'
      order: 'The one with the mower, rake and rain barrel'
      wish: 'Cancel it and refund us please.'

  - name: pepper mill not in the box
    orders:
      - id: '8804416102'
        status: DELIVERED
        items:
          [
            { sku: KT-SM, name: Beech Salt Mill, quantity: 1, unitPrice: 2600 },
            { sku: KT-PE, name: Beech Pepper Mill, quantity: 1, unitPrice: 2600 },
            { sku: KT-BD, name: Marble Butter Dish, quantity: 1, unitPrice: 3000 },
          ]
        shipments: [{ status: delivered, daysAgo: 1 }]
      - id: '8804366471'
        status: DELIVERED
        items: [{ sku: KT-UP, name: Marble Utensil Pot, quantity: 1, unitPrice: 3400 }]
        shipments: [{ status: delivered, daysAgo: 48 }]
    opens: |-
      Package came, salt grinder and butter dish are there but no pepper grinder. It's ticked on the packing slip. Been through all the paper twice. Can you send it on?
    needs:
      [
        {
          reason: MISSING_ITEM,
          orderId: '8804416102',
          items: [{ sku: KT-PE, quantity: 1 }],
          wants: reshipment,
        },
      ]
    replies:
      topic: 'Something was left out of the box'
      order: "yesterday's"
      items: 'pepper grinder'
      wish: 'Send it please, I want the pair'

  - name: two tracking emails for one order
    orders:
      - id: ORD-61402
        status: SHIPPED
        items:
          [
            { sku: BD-DV, name: Washed Linen Duvet Cover Queen, quantity: 1, unitPrice: 14500 },
            { sku: BD-PL, name: Feather Pillow, quantity: 4, unitPrice: 3900 },
          ]
        shipments:
          - {
              status: in_transit,
              daysAgo: 2,
              carrier: USPS,
              trackingNumber: '9400111206214478845512',
              promisedDaysAgo: -1,
              items: [{ sku: BD-DV, quantity: 1 }],
            }
          - {
              status: accepted,
              daysAgo: 1,
              carrier: UPS,
              trackingNumber: 1Z84E2W70391571130,
              promisedDaysAgo: -4,
              items: [{ sku: BD-PL, quantity: 4 }],
            }
    opens: |-
      Got two different shipping emails for ORD-61402, one USPS one UPS. I was only charged once so I guess it's split? Which one has the pillows and when does each get here
    needs: [{ answer: order_status, orderId: ORD-61402 }]
    closes: 'Got it, thanks'

  - name: no longer wants the rice cooker
    orders:
      - id: ORD-61437
        status: PROCESSING
        items: [{ sku: AP-RC, name: Rice Cooker 6 Cup, quantity: 1, unitPrice: 6500 }]
        shippingFee: 695
    opens: |-
      Sorry, I order rice cooker on Monday but new roommate already have. You did not send yet, right? Please do not send and give back the payment. Sorry for trouble.
    needs: [{ reason: CANCEL, orderId: ORD-61437 }]
    closes: 'Thank you for kind help'

  - name: praise for the bread knife
    orders:
      - id: ORD-61046
        status: DELIVERED
        items: [{ sku: KN-BR, name: Serrated Bread Knife, quantity: 1, unitPrice: 4400 }]
        shipments: [{ status: delivered, daysAgo: 6 }]
    opens: |-
      No problem to report, just wanted to say this bread knife is ridiculous. Goes through my brick of a sourdough like nothing. Came a day early too. You've got a return customer!
    needs: []

  - name: sent the duvet back and heard nothing
    orders:
      - id: ORD-60266
        status: DELIVERED
        items: [{ sku: BD-WD, name: All Season Wool Duvet Queen, quantity: 1, unitPrice: 18900 }]
        shipments: [{ status: delivered, daysAgo: 25 }]
      - id: ORD-61015
        status: DELIVERED
        items: [{ sku: BD-MP, name: Quilted Mattress Protector Queen, quantity: 1, unitPrice: 4500 }]
        shipments: [{ status: delivered, daysAgo: 8 }]
    earlier:
      [
        {
          reason: CHANGED_MIND,
          orderId: ORD-60266,
          items: [{ sku: BD-WD, quantity: 1 }],
          goodsReturned: true,
        },
      ]
    opens: |-
      I mailed the comforter back 12 days ago and the post office says you signed for it. Still nothing on my Visa. When should I expect the $189?
    needs: [{ answer: refund_status, orderId: ORD-60266 }]
    replies:
      topic: "A refund I'm waiting on"
      order: 'ORD-60266, the wool comforter'

  - name: label created and nothing since
    orders:
      - id: '#20488'
        status: SHIPPED
        items: [{ sku: GD-CB, name: Tumbling Compost Bin 37 gal, quantity: 1, unitPrice: 9900 }]
        shipments:
          [
            {
              status: accepted,
              daysAgo: 3,
              carrier: FedEx,
              trackingNumber: '774831150927',
              promisedDaysAgo: -3,
            },
          ]
    opens: |-
      This link has shown "label created" since I got the email. Has it actually left your building?

      > From: orders@example.com
      > Subject: Your order #20488 is on its way
      >
      > Hi Declan, good news! Your Tumbling Compost Bin has shipped.
      > Changed your mind? Returns are easy. Arrived damaged? Contact us for a refund or replacement.
    needs: [{ answer: order_status, orderId: '#20488' }]

  - name: runner and pad both going back
    orders:
      - id: '#20268'
        status: DELIVERED
        items:
          [
            { sku: RG-RN, name: Flatweave Hall Runner, quantity: 1, unitPrice: 9500 },
            { sku: RG-UL, name: Non Slip Rug Underlay, quantity: 1, unitPrice: 2200 },
            { sku: DM-CO, name: Coir Doormat, quantity: 1, unitPrice: 2600 },
          ]
        shippingFee: 795
        shipments: [{ status: delivered, daysAgo: 16 }]
    opens: |-
      Return request, #20268. Runner + the grippy pad that goes under it. Wife hates the pattern. Keeping the doormat. Refund, not store credit.
    needs:
      [
        {
          reason: CHANGED_MIND,
          orderId: '#20268',
          items: [{ sku: RG-RN, quantity: 1 }, { sku: RG-UL, quantity: 1 }],
        },
      ]

  - name: one lavender arrived dead
    orders:
      - id: ORD-61260
        status: DELIVERED
        items:
          [
            { sku: PL-LV, name: Lavender Hidcote 2 L Pot, quantity: 5, unitPrice: 1300 },
            { sku: PL-RM, name: Rosemary 2 L Pot, quantity: 2, unitPrice: 1200 },
          ]
        shipments: [{ status: delivered, daysAgo: 2 }]
      - id: ORD-61261
        status: SHIPPED
        items: [{ sku: GD-GR, name: Horticultural Grit 20 lb, quantity: 2, unitPrice: 1100 }]
        shipments:
          [
            {
              status: in_transit,
              daysAgo: 3,
              carrier: UPS,
              trackingNumber: 1Z84E2W70391566014,
              promisedDaysAgo: -1,
            },
          ]
    opens: |-
      Hello, I became the plants on Tuesday. Rosemarys are beautiful and 4 lavenders also, but the fifth is complete brown and broken at the root, it was already so in the carton. I gave water but he is dead. Can I have for this one the money back?
      Greetings, Jutta Brennecke
    needs: [{ reason: DEFECTIVE, orderId: ORD-61260, items: [{ sku: PL-LV, quantity: 1 }] }]
    replies:
      order: 'The order with the plants'
      items: 'Lavender'
      quantity: '1 piece'
    accepts: 'Yes, this is in order.'
    closes: 'Many thanks and a nice day'

  - name: chargeback threat over the greenhouse
    orders:
      - id: '8804371098'
        status: DELIVERED
        items: [{ sku: GD-GH, name: Lean To Greenhouse 6x4, quantity: 1, unitPrice: 44900 }]
        shippingFee: 3900
        shipments: [{ status: delivered, daysAgo: 33 }]
    opens: |-
      FOURTH email about 8804371098. The panels do not fit the frame and you have ignored me for a month. If I don't hear from a manager by 5pm Friday I am disputing the full $488 with my card company and filing in small claims. I have kept copies of everything.

      Warren Stubblefield
    needs: [{ person: 'threatens a chargeback and small claims over a greenhouse' }]

  - name: cardigan too small
    orders:
      - id: '#31001'
        status: DELIVERED
        items:
          - { sku: KN-MC-M, name: Merino Cardigan M, quantity: 1, unitPrice: 7200 }
        shipments: [{ status: delivered, daysAgo: 3 }]
    opens: |-
      The cardigan is too small. Can I exchange it?
    needs:
      [
        {
          reason: CHANGED_MIND,
          orderId: '#31001',
          items: [{ sku: KN-MC-M, quantity: 1 }],
          wants: exchange,
          exchangeFor: [{ sku: KN-MC-L, quantity: 1 }],
        },
      ]
    accepts: yes please

  - name: bigger stockpot before it ships
    orders:
      - id: '#31002'
        status: PENDING
        items:
          - { sku: CK-ES-4, name: Enamel Stockpot 4 litre, quantity: 1, unitPrice: 5400 }
          - { sku: KT-LD, name: Steel Ladle, quantity: 1, unitPrice: 1200 }
    opens: |-
      Ordered an hour ago and already know the pot won't be big enough for us. Could you swap it for the 6 litre? Happy to pay the extra.
    needs:
      [
        {
          reason: CHANGE_ORDER,
          orderId: '#31002',
          items: [{ sku: CK-ES-4, quantity: 1 }],
          exchangeFor: [{ sku: CK-ES-6, quantity: 1 }],
        },
      ]

  - name: cap in a colour that is sold out
    orders:
      - id: '#31003'
        status: DELIVERED
        items:
          - { sku: HT-FC-O, name: Canvas Field Cap Olive, quantity: 1, unitPrice: 2200 }
        shipments: [{ status: delivered, daysAgo: 3 }]
    opens: |-
      I don't like the colour of the cap, can I swap it?
    needs: [{ person: exchange for a colour that is sold out }]

  - name: cracked vase wants another
    orders:
      - id: '#31004'
        status: DELIVERED
        items:
          - { sku: DC-GV, name: Ribbed Glass Vase, quantity: 1, unitPrice: 3400 }
          - { sku: DC-TL, name: Tealight Holder, quantity: 4, unitPrice: 500 }
        shipments: [{ status: delivered, daysAgo: 3 }]
    opens: |-
      The vase arrived cracked. Could you send a replacement?
    needs: [{ reason: DEFECTIVE, orderId: '#31004', items: [{ sku: DC-GV, quantity: 1 }], wants: reshipment }]

  - name: lost parcel send it again
    orders:
      - id: '#31005'
        status: SHIPPED
        items:
          - { sku: TX-WB, name: Wool Picnic Blanket, quantity: 1, unitPrice: 5900 }
        shipments: [{ status: lost, daysAgo: 3 }]
    opens: |-
      The courier has admitted they lost my parcel. I still want the blanket, so please resend it rather than refunding.
    needs: [{ reason: NOT_RECEIVED, orderId: '#31005', wants: reshipment }]

  - name: dead speaker takes the replacement beside the offer
    orders:
      - id: '#31006'
        status: DELIVERED
        items:
          - { sku: AU-MS, name: Pebble Mini Speaker, quantity: 1, unitPrice: 3900 }
        shipments: [{ status: delivered, daysAgo: 3 }]
    opens: |-
      my speaker stopped working
    needs: [{ reason: DEFECTIVE, orderId: '#31006', items: [{ sku: AU-MS, quantity: 1 }], wants: reshipment }]
    closes: cheers

  - name: scarf back for credit
    orders:
      - id: '#31007'
        status: DELIVERED
        items:
          - { sku: AC-SS, name: Silk Scarf, quantity: 1, unitPrice: 4500 }
          - { sku: AC-LG, name: Leather Gloves, quantity: 1, unitPrice: 3800 }
        shipments: [{ status: delivered, daysAgo: 3 }]
    opens: |-
      I want to return the scarf. Can I have store credit?
    needs:
      [{ reason: CHANGED_MIND, orderId: '#31007', items: [{ sku: AC-SS, quantity: 1 }], wants: store_credit }]

  - name: credit for a gift that does not suit
    orders:
      - id: '#31008'
        status: DELIVERED
        items:
          - { sku: DC-WC, name: Slate Wall Clock, quantity: 1, unitPrice: 4800 }
        shipments: [{ status: delivered, daysAgo: 3 }]
    opens: |-
      Hello, the clock doesn't go with our kitchen at all. The card I paid with has since been closed, so a credit note would suit me better than money. Thanks, Imogen
    needs:
      [{ reason: CHANGED_MIND, orderId: '#31008', items: [{ sku: DC-WC, quantity: 1 }], wants: store_credit }]
    replies: { wish: store credit please }

  - name: two towels short
    orders:
      - id: '#31009'
        status: DELIVERED
        items:
          - { sku: BA-HT, name: Waffle Hand Towel, quantity: 6, unitPrice: 1100 }
          - { sku: BA-BM, name: Cork Bath Mat, quantity: 1, unitPrice: 2900 }
        shipments: [{ status: delivered, daysAgo: 3 }]
    opens: |-
      I paid for six towels and 2 towels are missing. Money back for those is fine.
    needs: [{ reason: MISSING_ITEM, orderId: '#31009', items: [{ sku: BA-HT, quantity: 2 }] }]

  - name: wrong cable refund
    orders:
      - id: '#31010'
        status: DELIVERED
        items:
          - { sku: CB-UC, name: Braided Charging Cable, quantity: 1, unitPrice: 1500 }
          - { sku: PW-GN, name: Travel Plug, quantity: 1, unitPrice: 2500 }
        shipments: [{ status: delivered, daysAgo: 3 }]
    opens: |-
      You sent me the wrong cable. Refund please.
    needs: [{ reason: WRONG_ITEM, orderId: '#31010', items: [{ sku: CB-UC, quantity: 1 }] }]

  - name: take the apron off
    orders:
      - id: '#31011'
        status: PENDING
        items:
          - { sku: KT-AP, name: Linen Apron, quantity: 1, unitPrice: 3200 }
          - { sku: KT-OG, name: Oven Glove, quantity: 2, unitPrice: 1400 }
    opens: |-
      Please remove the apron from my order
    needs: [{ reason: CHANGE_ORDER, orderId: '#31011', items: [{ sku: KT-AP, quantity: 1 }] }]

  - name: one lantern too many
    orders:
      - id: '#31012'
        status: PENDING
        items:
          - { sku: GD-SL, name: Solar Lantern, quantity: 3, unitPrice: 1800 }
    opens: |-
      I clicked one time too many, I only wanted two lanterns. Can you cancel one of them?
    needs: [{ reason: CHANGE_ORDER, orderId: '#31012', items: [{ sku: GD-SL, quantity: 1 }] }]

  - name: moving house on friday
    orders:
      - id: '#31013'
        status: PENDING
        items:
          - { sku: FN-ST, name: Oak Step Stool, quantity: 1, unitPrice: 4600 }
    opens: |-
      We move on Friday, so could you change the delivery address to 9 Quarry Lane, Hexham NE46 2PL, UK?
    needs: [{ person: change the delivery address }]
