# Model-written conversations, by writers who had not seen the playbook. The format is in development.yaml.
# This half is for scoring. Do not tune the playbook on it.
returnAddress: 'Returns, Unit 4, 12 Example Road, Springfield'
conversations:
  - name: return the swimsuit and where is the kaftan
    orders:
      - id: '#20401'
        status: DELIVERED
        items:
          [
            { sku: SW-OP-14, name: Ruched One-Piece Swimsuit 14, quantity: 1, unitPrice: 4900 },
            { sku: HT-ST-OS, name: Straw Sun Hat, quantity: 1, unitPrice: 2700 },
          ]
        shipments: [{ status: delivered, daysAgo: 5 }]
      - id: '#20655'
        status: SHIPPED
        items: [{ sku: KF-CT-L, name: Cotton Voile Kaftan L, quantity: 1, unitPrice: 4200 }]
        shipments:
          [
            {
              status: in_transit,
              daysAgo: 2,
              carrier: Evri,
              trackingNumber: H01HYA0048390126,
              promisedDaysAgo: -2,
            },
          ]
    opens: |-
      Hello, the swimming costume from 20401 is too short in the body so I'd like to return it for a refund (hygiene strip still in). Also while I've got you, is the kaftan I ordered separately on its way? We fly a week on Saturday. Thanks, Noreen
    needs:
      [
        { reason: CHANGED_MIND, orderId: '#20401', items: [{ sku: SW-OP-14, quantity: 1 }] },
        { answer: order_status, orderId: '#20655' },
      ]
    accepts: Yes please

  - name: rembursement status non-native
    orders:
      - id: ORD-59055
        status: DELIVERED
        items: [{ sku: JN-SK-27, name: Skinny Jean Indigo 27, quantity: 2, unitPrice: 5900 }]
        shipments: [{ status: delivered, daysAgo: 18 }]
    earlier:
      [
        {
          reason: CHANGED_MIND,
          orderId: ORD-59055,
          items: [{ sku: JN-SK-27, quantity: 2 }],
          goodsReturned: true,
        },
      ]
    opens: |-
      Hello, I have resent you the 2 jeans since one week, like it was agreed. I would like to know where it is my reimbursement. Cordially, Maëlys
    needs: [{ answer: refund_status, orderId: ORD-59055 }]
    replies: { topic: I wait the money of my return, order: the command ORD-59055 }

  - name: locked out of account
    orders:
      - id: ORD-55817
        status: DELIVERED
        items: [{ sku: BR-TS-34, name: T-Shirt Bra 34D, quantity: 2, unitPrice: 2800 }]
        shipments: [{ status: delivered, daysAgo: 66 }]
      - id: ORD-48830
        status: DELIVERED
        items: [{ sku: DR-TE-10, name: Tea Dress Navy 10, quantity: 1, unitPrice: 5500 }]
        shipments: [{ status: delivered, daysAgo: 150 }]
    opens: |-
      cant log in, reset email never arrives (yes checked junk). ive got 2400 points on there i dont want to lose
    needs: [{ person: account access }]

  - name: no printer needs the address
    orders:
      - id: '5562290418'
        status: DELIVERED
        items: [{ sku: TR-CD-38, name: Corduroy Trouser Moss 38, quantity: 1, unitPrice: 5800 }]
        shipments: [{ status: delivered, daysAgo: 10 }]
      - id: '5562170033'
        status: DELIVERED
        items: [{ sku: SR-TT-XL, name: Tattersall Shirt XL, quantity: 2, unitPrice: 4400 }]
        shipments: [{ status: delivered, daysAgo: 74 }]
    earlier:
      [
        {
          reason: CHANGED_MIND,
          orderId: '5562290418',
          items: [{ sku: TR-CD-38, quantity: 1 }],
          goodsReturned: false,
        },
      ]
    opens: |-
      Dear Sirs,
      You have already agreed to take back my trousers. I have them wrapped in brown paper but I do not own a printer and the library is shut until Thursday. Kindly tell me what I should write on the front of the parcel.
      E. J. Marchbanks
    needs: [{ answer: return_address }]
    replies: { topic: I require the postal address for returns. }
    closes: Much obliged.

  - name: quoting the refund approval
    orders:
      - id: '3371908824'
        status: DELIVERED
        items: [{ sku: JK-RN-M, name: Seam-Sealed Rain Shell M, quantity: 1, unitPrice: 11900 }]
        shipments: [{ status: delivered, daysAgo: 25 }]
      - id: '3371855090'
        status: DELIVERED
        items: [{ sku: BS-TH-M, name: Thermal Base Layer M, quantity: 2, unitPrice: 3400 }]
        shipments: [{ status: delivered, daysAgo: 60 }]
    earlier:
      [
        {
          reason: DEFECTIVE,
          orderId: '3371908824',
          items: [{ sku: JK-RN-M, quantity: 1 }],
          goodsReturned: true,
        },
      ]
    opens: |-
      Following up on the below. I did my part and mailed it the next day. This is getting old. Has the money been sent or not?

      Lorne Vasterling

      > Hi Lorne, we're sorry the zipper on your rain shell arrived broken.
      > Your refund of $119.00 for order 3371908824 is approved and will be
      > issued once the item is back with us.
    needs: [{ answer: refund_status, orderId: '3371908824' }]

  - name: wide feet and restock question
    orders: []
    opens: |-
      Hi, do the Harlow loafers come up narrow? I'm a 6 in most places but a wide 6. And is the tan coming back in stock, it's been greyed out for weeks
    needs: [{ person: sizing and stock question }]
    replies: { topic: sizing question. haven't ordered yet }

  - name: fed up waiting cancel it
    orders:
      - id: '#20310'
        status: PROCESSING
        items:
          [
            { sku: SH-CL-40, name: Suede Clog Taupe 40, quantity: 1, unitPrice: 7500 },
            { sku: SK-RB-M, name: Ribbed Ankle Socks, quantity: 4, unitPrice: 600 },
          ]
        shippingFee: 395
      - id: '#19433'
        status: DELIVERED
        items: [{ sku: DG-CD-12, name: Cord Dungarees 12, quantity: 1, unitPrice: 6200 }]
        shipments: [{ status: delivered, daysAgo: 52 }]
    opens: |-
      Eleven days and still "processing". Forget it. I've bought clogs in town. Don't send anything, socks included, and give me my money back.
    needs: [{ reason: CANCEL, orderId: '#20310' }]
    replies: { topic: I want the order cancelled, order: the one you haven't sent, wish: cancel and refund }

  - name: courier admits parcel is lost
    orders:
      - id: '#19905'
        status: SHIPPED
        items:
          [
            { sku: RB-TW-L, name: Towelling Robe L, quantity: 1, unitPrice: 5900 },
            { sku: SL-FT-7, name: Felt Slipper 7, quantity: 1, unitPrice: 3400 },
          ]
        shippingFee: 395
        shipments:
          [
            {
              status: lost,
              daysAgo: 16,
              carrier: Evri,
              trackingNumber: H01HYA0046681903,
              promisedDaysAgo: 12,
            },
          ]
      - id: '#18210'
        status: DELIVERED
        items: [{ sku: ND-JR-L, name: Jersey Nightdress L, quantity: 2, unitPrice: 2600 }]
        shipments: [{ status: delivered, daysAgo: 95 }]
    opens: |-
      Hello, please see below. After a fortnight of chasing they tell me I have to take it up with you. The dressing gown was for a hospital stay that has now been and gone, so please don't send another, just the money back.

      Glenys Arkwell

      ---------- Forwarded message ----------
      From: Parcel Support <help@example.com>
      We're sorry. Following a depot search we have been unable to locate parcel H01HYA0046681903. Please contact the sender.
    needs: [{ reason: NOT_RECEIVED, orderId: '#19905' }]
    accepts: Yes, please do that.
    closes: Thank you, you've been more use than the courier.

  - name: vague not happy with the quality
    orders:
      - id: '1184420937'
        status: DELIVERED
        items: [{ sku: SH-BG-10, name: Leather Brogue Tan 10, quantity: 1, unitPrice: 12500 }]
        shipments: [{ status: delivered, daysAgo: 3 }]
      - id: '1184398820'
        status: DELIVERED
        items: [{ sku: TR-CH-36, name: Stretch Chino Navy 36, quantity: 2, unitPrice: 4800 }]
        shipments: [{ status: delivered, daysAgo: 21 }]
    opens: |-
      Not impressed with what you sent me at all.
    needs: [{ reason: DEFECTIVE, orderId: '1184420937', items: [{ sku: SH-BG-10, quantity: 1 }] }]
    replies:
      {
        topic: Deep gouge across the toe of the right shoe straight out of the box.,
        order: The shoes. Came three days ago.,
        items: The brogues,
        wish: Money back.,
      }

  - name: second parcel vanished too
    orders:
      - id: ORD-57726
        status: SHIPPED
        items: [{ sku: JK-DM-S, name: Denim Trucker Jacket S, quantity: 1, unitPrice: 7800 }]
        shippingFee: 495
        shipments:
          - { status: lost, daysAgo: 31, carrier: DHL, trackingNumber: JD0146002281 }
          - {
              status: lost,
              kind: replacement,
              daysAgo: 14,
              carrier: DHL,
              trackingNumber: JD0146005907,
              promisedDaysAgo: 10,
            }
      - id: ORD-51008
        status: DELIVERED
        items: [{ sku: TS-GR-S, name: Graphic Tee S, quantity: 1, unitPrice: 2400 }]
        shipments: [{ status: delivered, daysAgo: 110 }]
    opens: |-
      You couldn't make it up. First jacket goes missing, you send a replacement, and now THAT one has disappeared as well. Somebody at the depot is very well dressed. Please don't try a third time, I'd like my 82.95 back.
    needs: [{ reason: REPLACEMENT_LOST, orderId: ORD-57726 }]
    replies: { topic: the replacement never arrived either, order: ORD-57726, wish: a full refund }

  - name: button in the baby's mouth
    orders:
      - id: ORD-60044
        status: DELIVERED
        items: [{ sku: BB-CD-12, name: Baby Knit Cardigan 9-12m, quantity: 2, unitPrice: 2200 }]
        shipments: [{ status: delivered, daysAgo: 13 }]
    opens: |-
      Hello,

      I'm not one to complain and the cardigans are very sweet, but I thought someone should know. Yesterday my granddaughter went quiet in her high chair and then started gagging, and my daughter hooked one of the little wooden buttons out of the back of her mouth. She's right as rain now. We tried the other cardigan and two of those came away with barely a tug as well.

      I'm not after anything, I just keep thinking about other people's babies.

      Rosalind Featherby
    needs: [{ person: loose buttons on baby cardigan are a choking hazard, urgent: true }]
    closes: Thank you. Please do pass it on.

  - name: which courier for the gate code
    orders:
      - id: ORD-62377
        status: SHIPPED
        items: [{ sku: SD-LE-8, name: Leather Slide Sandal Tan 8, quantity: 1, unitPrice: 5800 }]
        shipments:
          [
            {
              status: in_transit,
              daysAgo: 1,
              carrier: FedEx,
              trackingNumber: '774920318865',
              promisedDaysAgo: -3,
            },
          ]
      - id: ORD-60115
        status: CANCELLED
        items: [{ sku: SD-LE-7, name: Leather Slide Sandal Tan 7, quantity: 1, unitPrice: 5800 }]
    opens: |-
      Who's carrying my sandals, UPS or FedEx? I need to put my gate code in their app and it wants a 12 digit number. (The size 8s, not the 7s that I cancelled.)
    needs: [{ answer: order_status, orderId: ORD-62377 }]
    closes: Got it, thanks!

  - name: says delivered not my door
    orders:
      - id: ORD-61177
        status: DELIVERED
        items:
          [
            { sku: SN-HT-9, name: Canvas High-Top Black 9, quantity: 1, unitPrice: 6500 },
            { sku: CP-BB-OS, name: Washed Baseball Cap, quantity: 1, unitPrice: 2200 },
          ]
        shipments: [{ status: delivered, daysAgo: 5, carrier: FedEx, trackingNumber: '774920290417' }]
    opens: |-
      Tracking says delivered 5 days ago but that is NOT my porch in the photo. Mine doesn't have steps. Asked the neighbors both sides, checked my doorbell cam, no truck ever came. I'm out $87 and have nothing. Fix this please.
    needs: [{ reason: NOT_RECEIVED, orderId: ORD-61177 }]
    replies: { topic: I never got my package, wish: refund me and I'll buy them locally }

  - name: vague still waiting
    orders:
      - id: '#20702'
        status: PROCESSING
        items: [{ sku: LG-SC-S, name: Sculpt High-Rise Legging S, quantity: 2, unitPrice: 3800 }]
    opens: |-
      hello?? still waiting
    needs: [{ answer: order_status, orderId: '#20702' }]
    replies: { topic: my leggings. have u sent them yet, order: i only have 1, wish: to know when they ship }

  - name: spanish wrong size wants exchange
    orders:
      - id: ORD-61399
        status: DELIVERED
        items: [{ sku: SD-WG-37, name: Wedge Sandal Natural 37, quantity: 1, unitPrice: 5400 }]
        shipments: [{ status: delivered, daysAgo: 3 }]
    opens: |-
      Hola, buenas tardes. Me llegaron las sandalias del pedido ORD-61399 pero me quedan pequeñas. ¿Las puedo cambiar por un 38? Gracias, Maite
    needs: [{ person: 'message in Spanish, wants a size exchange' }]
    replies: { topic: 'Perdón, no hablo inglés. Quiero cambiar la talla.' }

  - name: student asks when packet arrives
    orders:
      - id: '7719403381'
        status: SHIPPED
        items:
          [
            { sku: CT-PF-S, name: Longline Puffer Coat Stone S, quantity: 1, unitPrice: 13900 },
            { sku: HT-BN-OS, name: Ribbed Merino Beanie, quantity: 1, unitPrice: 2400 },
          ]
        shipments:
          [
            {
              status: in_transit,
              daysAgo: 3,
              carrier: DHL,
              trackingNumber: JD0146007712,
              promisedDaysAgo: -3,
            },
          ]
    opens: |-
      Hello dear team, sorry for my english. I have buyed one coat and one cap in the last week. I live in student residence and reception is open only 9 to 13, so I must to know in which day comes the packet. Can you say me? Thanks in advanced. Ilinca
    needs: [{ answer: order_status, orderId: '7719403381' }]
    replies: { topic: I want know the day of the packet, order: is number 7719403381 }
    closes: Thank you, you are very gentle

  - name: cardigan faulty and trousers too long
    orders:
      - id: '#20359'
        status: DELIVERED
        items:
          [
            { sku: CD-CB-M, name: Cable Knit Cardigan Cream M, quantity: 1, unitPrice: 6400 },
            { sku: TR-WL-10, name: Wide Leg Trouser Black 10, quantity: 1, unitPrice: 5600 },
            { sku: SC-WL-OS, name: Check Wool Scarf, quantity: 1, unitPrice: 3000 },
          ]
        shipments: [{ status: delivered, daysAgo: 4 }]
    opens: |-
      Hi! Mixed bag with #20359 I'm afraid. The cardi arrived with a big ladder in the knit down one sleeve. The trousers have nothing wrong with them but I'm 5'1 and they're miles too long. Refund for both of those please. Scarf is staying with me :)
    needs:
      [
        { reason: DEFECTIVE, orderId: '#20359', items: [{ sku: CD-CB-M, quantity: 1 }] },
        { reason: CHANGED_MIND, orderId: '#20359', items: [{ sku: TR-WL-10, quantity: 1 }] },
      ]
    closes: Thanks so much :)

  - name: belt missing from the box
    orders:
      - id: '1190338467'
        status: DELIVERED
        items:
          [
            { sku: JN-SL-31, name: Slim Jean Black 31, quantity: 2, unitPrice: 6200 },
            { sku: BL-LE-85, name: Bridle Leather Belt 85, quantity: 1, unitPrice: 3800 },
          ]
        shipments: [{ status: delivered, daysAgo: 2 }]
    opens: |-
      Dear seller, in the paper is written 3 pieces but in box is only 2. Both jeans is here, the belt no. Box was closed good, not broken. Kindly send the belt. Regards, Farrukh
    needs: [{ person: item missing from the parcel }]

  - name: got someone else's item
    orders:
      - id: ORD-61622
        status: DELIVERED
        items: [{ sku: TR-CG-34, name: Ripstop Cargo Trouser 34, quantity: 1, unitPrice: 5600 }]
        shipments: [{ status: delivered, daysAgo: 1 }]
      - id: ORD-57390
        status: DELIVERED
        items: [{ sku: HD-ZP-L, name: Zip Hoodie Black L, quantity: 1, unitPrice: 5200 }]
        shipments: [{ status: delivered, daysAgo: 40 }]
    opens: |-
      Ordered cargo trousers. Received a size 8 sequin skirt. Flattered but I'd like the trousers
    needs: [{ person: wrong item sent }]
    replies: { topic: you sent the wrong thing, order: ORD-61622, wish: send what I ordered }
    closes: cheers

  - name: hiking boots worn on carpet only
    orders:
      - id: '3308816642'
        status: DELIVERED
        items:
          [
            { sku: BT-HK-11, name: Ridgeline Waterproof Hiker 11, quantity: 1, unitPrice: 15400 },
            { sku: SK-HK-L, name: Merino Hiking Sock L, quantity: 2, unitPrice: 1900 },
          ]
        shipments: [{ status: delivered, daysAgo: 27 }]
      - id: '3308790015'
        status: DELIVERED
        items: [{ sku: FL-HZ-L, name: Half-Zip Fleece L, quantity: 1, unitPrice: 5200 }]
        shipments: [{ status: delivered, daysAgo: 55 }]
    opens: |-
      I've tried the Ridgelines around the house a few evenings (carpet only, never outside) and my heel lifts no matter how I lace them. They aren't defective, just the wrong shape for my foot, and I don't think a 10.5 would fix it. I believe I'm on day 27 so I'd like to get the return and refund started now. Socks are great, keeping both pairs.
    needs: [{ reason: CHANGED_MIND, orderId: '3308816642', items: [{ sku: BT-HK-11, quantity: 1 }] }]
    accepts: Sounds good, please do.
    closes: Appreciate it.

  - name: sole peeling after four wears
    orders:
      - id: ORD-59311
        status: DELIVERED
        items:
          [
            { sku: BT-DS-9, name: Suede Desert Boot Sand 9, quantity: 1, unitPrice: 10500 },
            { sku: CR-SP-OS, name: Suede Protector Spray, quantity: 1, unitPrice: 900 },
          ]
        shipments: [{ status: delivered, daysAgo: 17 }]
    opens: |-
      105 quid and the sole is flapping off the left boot after FOUR wears. To the office and back. I've had better from a market stall. I don't want another pair and I don't want a voucher, I want my money back.
    needs: [{ reason: DEFECTIVE, orderId: ORD-59311, items: [{ sku: BT-DS-9, quantity: 1 }] }]
    replies:
      { topic: THE SOLE CAME OFF, items: 'The boots. Does a spray have a sole?', wish: Refund. As I said. }
    accepts: Fine. Do it.

  - name: three weeks and nothing came
    orders:
      - id: '6018837742'
        status: SHIPPED
        items: [{ sku: TP-JG-XL, name: Fleece Jogger Grey XL, quantity: 2, unitPrice: 3500 }]
        shipments:
          [
            {
              status: in_transit,
              daysAgo: 22,
              carrier: USPS,
              trackingNumber: '9400111206214470018846',
              promisedDaysAgo: 16,
            },
          ]
    opens: |-
      sweatpants never came. its been 3 wks tracking hasnt moved since the 2nd day, its obviously lost. just refund me
    needs: [{ reason: NOT_RECEIVED, orderId: '6018837742' }]
    accepts: yes do it

  - name: never mind neighbour had it
    orders:
      - id: ORD-61281
        status: DELIVERED
        items: [{ sku: JK-BM-M, name: Nylon Bomber Jacket M, quantity: 1, unitPrice: 7900 }]
        shipments: [{ status: delivered, daysAgo: 2, carrier: DPD, trackingNumber: '15501847718802' }]
      - id: ORD-56642
        status: DELIVERED
        items: [{ sku: TS-BX-M, name: Boxy Tee Sage M, quantity: 2, unitPrice: 2000 }]
        shipments: [{ status: delivered, daysAgo: 58 }]
    opens: |-
      ignore my last msg, no 14 had it all along. fits great sorry!

      > my jacket says delivered but its not here, i want a refund if its lost
    needs: []

  - name: how long to return a present
    orders: []
    opens: |-
      Thinking of getting my son a coat for his birthday but it's not for another 3 weeks. How long do you give people to send things back if it doesn't fit?
    needs: [{ answer: return_policy }]
    closes: That's helpful, thanks.

  - name: welcome code did not apply
    orders:
      - id: '8872204519'
        status: PROCESSING
        items: [{ sku: PJ-ST-M, name: Satin Pyjama Set M, quantity: 2, unitPrice: 4400 }]
        shippingFee: 395
    opens: |-
      Put in WELCOME15 and it went green, but my receipt shows the full 91.95. Can you take the 15% off?

      > Welcome to the club! Here's 15% off your first order over 50.
      > Code: WELCOME15. Free returns within 30 days.
    needs: [{ person: discount code not applied }]

  - name: half the order came in first parcel
    orders:
      - id: '#20533'
        status: SHIPPED
        items:
          [
            { sku: TS-CR-L, name: Organic Crew T-Shirt White L, quantity: 3, unitPrice: 1800 },
            { sku: JK-WX-L, name: Waxed Field Jacket Olive L, quantity: 1, unitPrice: 16500 },
          ]
        shipments:
          - {
              status: delivered,
              daysAgo: 1,
              carrier: Evri,
              trackingNumber: H01HYA0048213377,
              items: [{ sku: TS-CR-L, quantity: 3 }],
            }
          - {
              status: in_transit,
              daysAgo: 1,
              carrier: DPD,
              trackingNumber: '15501847731064',
              promisedDaysAgo: -2,
              items: [{ sku: JK-WX-L, quantity: 1 }],
            }
    opens: |-
      The 3 tees turned up yesterday, all good. Slip in the bag says "parcel 1 of 2" so I assume the jacket's travelling separately? Which day should I expect it?
    needs: [{ answer: order_status, orderId: '#20533' }]
    closes: Great, I'll make sure someone's in.

  - name: has my return reached you
    orders:
      - id: '#20034'
        status: DELIVERED
        items:
          [
            { sku: SK-SL-10, name: Bias Slip Skirt 10, quantity: 1, unitPrice: 4600 },
            { sku: TP-CM-S, name: Lace Trim Cami S, quantity: 2, unitPrice: 2000 },
          ]
        shipments: [{ status: delivered, daysAgo: 12 }]
    earlier:
      [
        {
          reason: CHANGED_MIND,
          orderId: '#20034',
          items: [{ sku: SK-SL-10, quantity: 1 }],
          goodsReturned: false,
        },
      ]
    opens: |-
      Hi, I dropped the skirt in one of those lockers on Friday but it didn't give me a receipt and now I'm paranoid. Has it got back to you?
    needs: [{ answer: refund_status, orderId: '#20034' }]
    closes: Ok, I'll give it a few more days. Thanks!

  - name: german asks about parcel
    orders:
      - id: '2290415573'
        status: SHIPPED
        items: [{ sku: CT-WL-50, name: Wool Overcoat Camel 50, quantity: 1, unitPrice: 22900 }]
        shipments: [{ status: in_transit, daysAgo: 6, carrier: DHL, trackingNumber: JD0146009125 }]
      - id: '2290377761'
        status: DELIVERED
        items: [{ sku: SC-CS-OS, name: Cashmere Scarf Grey, quantity: 1, unitPrice: 6900 }]
        shipments: [{ status: delivered, daysAgo: 29 }]
    opens: |-
      Sehr geehrte Damen und Herren,

      mein Mantel (Bestellung 2290415573) hängt laut Sendungsverfolgung seit Tagen beim Zoll. Muss ich selbst etwas unternehmen oder noch Gebühren zahlen?

      Mit freundlichen Grüßen
      Jost Wiedenhöfer
    needs: [{ person: 'message in German, about customs' }]

  - name: zip split before the party
    orders:
      - id: '#20296'
        status: DELIVERED
        items:
          [
            { sku: DR-VL-12, name: Velvet Column Dress Emerald 12, quantity: 1, unitPrice: 12000 },
            { sku: BG-CL-OS, name: Beaded Clutch, quantity: 1, unitPrice: 3500 },
          ]
        shippingFee: 595
        shipments: [{ status: delivered, daysAgo: 6 }]
    opens: |-
      Hi,

      So Saturday was my husband's work do, which I'd bought the green dress for specially. Taxi booked for 7, I go to do it up at half 6 and the zip goes halfway and then the teeth just part behind the slider. And before you ask it's not too small, it does exactly the same on the hanger! I ended up going in a black thing I've had since 2016. The little bag got lots of compliments at least.

      I've no use for it now even if it was mended so I think a refund is fairest. I have a video if needed.

      Carys Penhallow
      07700 900418
    needs: [{ reason: DEFECTIVE, orderId: '#20296', items: [{ sku: DR-VL-12, quantity: 1 }] }]
    replies: { topic: The zip is faulty, items: 'The dress, the bag is fine', wish: A refund please }

  - name: next day took four days
    orders:
      - id: '#20472'
        status: DELIVERED
        items:
          [
            { sku: SR-DS-15, name: Marcella Dress Shirt 15.5, quantity: 1, unitPrice: 6500 },
            { sku: TI-BW-OS, name: Silk Bow Tie, quantity: 1, unitPrice: 2500 },
          ]
        shippingFee: 895
        shipments:
          [
            {
              status: delivered,
              daysAgo: 2,
              carrier: DPD,
              trackingNumber: '15501847702246',
              promisedDaysAgo: 5,
            },
          ]
    opens: |-
      I paid 8.95 for next day on #20472 and it took four. Had to borrow a shirt for the dinner. I'll keep the things as there's always another one, but I don't see why I should pay for express.
    needs: [{ reason: LATE_DELIVERY, orderId: '#20472' }]
    replies: { topic: It arrived three days late, wish: The delivery charge back }
    accepts: That'll do, thanks.

  - name: wedding called off bridesmaid dresses
    orders:
      - id: '#19872'
        status: DELIVERED
        items:
          [
            { sku: DR-SA-10, name: Satin Maxi Dress Sage 10, quantity: 2, unitPrice: 9900 },
            { sku: DR-SA-16, name: Satin Maxi Dress Sage 16, quantity: 1, unitPrice: 9900 },
            { sku: SH-BH-5, name: Block Heel Sandal Gold 5, quantity: 1, unitPrice: 5900 },
          ]
        shipments: [{ status: delivered, daysAgo: 19 }]
    opens: |-
      Hi. The wedding isn't going ahead, I'd rather not go into it. I need to return all three bridesmaid dresses from #19872. They've never been out of the bags. I'll hang on to the sandals.
    needs:
      [
        {
          reason: CHANGED_MIND,
          orderId: '#19872',
          items: [{ sku: DR-SA-10, quantity: 2 }, { sku: DR-SA-16, quantity: 1 }],
        },
      ]

  - name: trainers too tight
    orders:
      - id: '9102274418'
        status: DELIVERED
        items: [{ sku: SN-CT-43, name: Court Leather Sneaker White 43, quantity: 1, unitPrice: 8900 }]
        shipments: [{ status: delivered, daysAgo: 2 }]
    opens: |-
      trainers to tight. want to retrun, money back not swap
    needs: [{ reason: CHANGED_MIND, orderId: '9102274418', items: [{ sku: SN-CT-43, quantity: 1 }] }]
    accepts: ye

  - name: label created for four days
    orders:
      - id: ORD-61544
        status: SHIPPED
        items: [{ sku: RN-AE-10, name: Aero Road Running Shoe 10, quantity: 1, unitPrice: 12900 }]
        shipments:
          [
            {
              status: accepted,
              daysAgo: 4,
              carrier: USPS,
              trackingNumber: '9400111206214478301925',
              promisedDaysAgo: -1,
            },
          ]
      - id: ORD-49102
        status: DELIVERED
        items: [{ sku: SK-RN-M, name: Cushioned Run Socks 3-Pack, quantity: 2, unitPrice: 1600 }]
        shipments: [{ status: delivered, daysAgo: 70 }]
    opens: |-
      It's said "label created" for FOUR days. Do you people actually hand the box to anyone or just print stickers? I have a half marathon in 3 weeks and need to break these in. Where are my shoes
    needs: [{ answer: order_status, orderId: ORD-61544 }]
    replies:
      {
        topic: I want to know where the package physically is,
        order: the running shoes obviously,
        wish: just tell me when they get here,
      }

  - name: cancel but it has shipped
    orders:
      - id: '4409126650'
        status: SHIPPED
        items:
          [
            { sku: JK-SK-L, name: Insulated Ski Jacket L, quantity: 1, unitPrice: 21900 },
            { sku: TR-SK-L, name: Ski Pant L, quantity: 1, unitPrice: 12900 },
          ]
        shipments:
          [
            {
              status: in_transit,
              daysAgo: 1,
              carrier: UPS,
              trackingNumber: 1Z84R2W70391171194,
              promisedDaysAgo: -3,
            },
          ]
    opens: |-
      Our ski trip fell through so I won't be needing any of this. Please stop order 4409126650 and credit my card.
    needs: [{ reason: CANCEL, orderId: '4409126650' }]

  - name: jeans tracking and a vat invoice
    orders:
      - id: ORD-62590
        status: SHIPPED
        items: [{ sku: JN-ST-33, name: Straight Selvedge Jean 33/32, quantity: 1, unitPrice: 9500 }]
        shipments:
          [
            {
              status: in_transit,
              daysAgo: 3,
              carrier: DHL,
              trackingNumber: JD0146008840,
              promisedDaysAgo: -1,
            },
          ]
      - id: ORD-60933
        status: DELIVERED
        items: [{ sku: PL-PQ-L, name: Pique Polo Black L, quantity: 12, unitPrice: 2200 }]
        shipments: [{ status: delivered, daysAgo: 20 }]
    opens: |-
      Two things.
      1) Where have my jeans got to? ORD-62590
      2) The 12 polos last month (ORD-60933) were for my cafe staff and my accountant needs a proper VAT invoice made out to Little Heron Coffee Ltd.
      Thanks, Wynn
    needs: [{ answer: order_status, orderId: ORD-62590 }, { person: VAT invoice in a company name }]

  - name: boots ordered monday no news
    orders:
      - id: '#20417'
        status: SHIPPED
        items: [{ sku: BT-CH-39, name: Chelsea Boot Black 39, quantity: 1, unitPrice: 11900 }]
        shipments:
          [
            {
              status: in_transit,
              daysAgo: 2,
              carrier: DPD,
              trackingNumber: '15501847720391',
              promisedDaysAgo: -2,
            },
          ]
    opens: |-
      hi orderd boots monday any idea wen there coming
    needs: [{ answer: order_status, orderId: '#20417' }]
    replies: { topic: just wanna know where my boots are, order: dont have the number its the black boots }
    closes: ok ta

  - name: blouse came stained non-native
    orders:
      - id: '7702315598'
        status: DELIVERED
        items: [{ sku: BS-SK-S, name: Washed Silk Blouse Ivory S, quantity: 1, unitPrice: 8900 }]
        shipments: [{ status: delivered, daysAgo: 1 }]
    opens: |-
      Hello, today I open the parcel and the white shirt have a brown spot in the collar and also two button is not there. I did not wear, it was already like this inside plastic. I am little disappointing. Please return me the money. Hae-won
    needs: [{ reason: DEFECTIVE, orderId: '7702315598', items: [{ sku: BS-SK-S, quantity: 1 }] }]
    closes: Thank you for fast answer.

  - name: tracking number only
    orders:
      - id: '8840127753'
        status: SHIPPED
        items: [{ sku: HD-HV-M, name: Heavyweight Hoodie Ash M, quantity: 2, unitPrice: 5400 }]
        shipments: [{ status: in_transit, daysAgo: 1, carrier: UPS, trackingNumber: 1Z84R2W70391145520 }]
    opens: |-
      Tracking # for 8840127753 pls
    needs: [{ answer: order_status, orderId: '8840127753' }]

  - name: jacket too big in the shoulder non-native
    orders:
      - id: '#20264'
        status: DELIVERED
        items:
          [
            { sku: BZ-LN-L, name: Unstructured Linen Blazer L, quantity: 1, unitPrice: 11500 },
            { sku: BL-WV-90, name: Woven Leather Belt 90, quantity: 1, unitPrice: 3200 },
          ]
        shipments: [{ status: delivered, daysAgo: 5 }]
      - id: '#20810'
        status: PENDING
        items: [{ sku: SK-BM-L, name: Bamboo Socks 5-Pack, quantity: 1, unitPrice: 2000 }]
    opens: |-
      Good day. The jacket is arrived but on me is very large in shoulder, I am like child in cloth of father. Quality is good, is not your fault. I wish give it back and receive again my money. The belt I keep. With respect, Temur
    needs: [{ reason: CHANGED_MIND, orderId: '#20264', items: [{ sku: BZ-LN-L, quantity: 1 }] }]
    replies:
      {
        topic: 'too large, I want give back',
        order: the one of jacket and belt,
        items: only jacket,
        wish: money in my card please,
      }
    accepts: Yes I am agree

  - name: cancel ordered by mistake
    orders:
      - id: '#20833'
        status: PENDING
        items: [{ sku: BT-KH-38, name: Knee-High Leather Boot 38, quantity: 1, unitPrice: 17900 }]
    opens: |-
      CANCEL 20833 pls!! toddler had my phone
    needs: [{ reason: CANCEL, orderId: '#20833' }]
    accepts: yes!!
    closes: phew thank u

  - name: any news under dispatch mail
    orders:
      - id: 'ORD-61390'
        status: SHIPPED
        items:
          - { sku: PJ-1, name: Lumio Pocket Projector, quantity: 1, unitPrice: 18900 }
        shipments:
          - {
              status: in_transit,
              daysAgo: 6,
              carrier: FedEx,
              trackingNumber: '772384491190',
              promisedDaysAgo: 1,
            }
      - id: 'ORD-60012'
        status: DELIVERED
        items:
          - { sku: HD-3, name: Ultra High Speed HDMI Cable 3m, quantity: 1, unitPrice: 1499 }
        shipments:
          - { status: delivered, daysAgo: 26, carrier: FedEx, trackingNumber: '776487941889' }
    opens: |-
      Any news on this?

      Sent from my iPhone

      > From: Orders <orders@example.com>
      > Subject: Your order ORD-61390 is on its way
      >
      > Hi Callum, good news, your Lumio Pocket Projector has left our warehouse.
      > Changed your mind? You can return items for a refund within 30 days.
      > If anything arrives damaged, just reply to this email.
    needs:
      - { answer: order_status, orderId: 'ORD-61390' }
    replies:
      topic: 'The projector. Thought it was due yesterday, just after an ETA'
      order: "It's in the email below, 61390"

  - name: monitor before a new job
    orders:
      - id: 'ORD-61104'
        status: SHIPPED
        items:
          - { sku: MN-27, name: Clarix 27in QHD Monitor, quantity: 1, unitPrice: 25900 }
          - { sku: MA-1, name: Gas Spring Monitor Arm, quantity: 1, unitPrice: 4900 }
        shippingFee: 995
        shipments:
          - {
              status: in_transit,
              daysAgo: 2,
              carrier: FedEx,
              trackingNumber: '777539543501',
              promisedDaysAgo: -2,
            }
      - id: 'ORD-58830'
        status: DELIVERED
        items:
          - { sku: KB-75, name: Tactra 75 Mechanical Keyboard, quantity: 1, unitPrice: 9900 }
        shipments:
          - { status: delivered, daysAgo: 48, carrier: UPS, trackingNumber: '1Z84R7E20357638229' }
    opens: |-
      Good morning,

      I'm starting a fully remote job on the 14th (first one after 22 years of commuting!) and have been slowly turning the box room into an office. The keyboard I had from you last month is lovely, no complaints there. The last piece of the puzzle is the screen and the arm that holds it. My brother-in-law has offered to come and mount it but he needs a bit of notice, so could you give me some idea which day to expect them?

      Many thanks,
      Rosalind Achterberg
    needs:
      - { answer: order_status, orderId: 'ORD-61104' }
    replies:
      order: 'The one with the monitor, ORD-61104 I believe.'
      topic: "I'd just like to know when the monitor is due to arrive."
    closes: "Lovely, I'll let him know. Thank you."

  - name: one bulb of four flickers
    orders:
      - id: '7739985530'
        status: DELIVERED
        items:
          - { sku: BL-9, name: Hearthly Colour Smart Bulb, quantity: 4, unitPrice: 1250 }
          - { sku: PL-1, name: Hearthly Wi-Fi Smart Plug, quantity: 1, unitPrice: 1399 }
        shipments:
          - { status: delivered, daysAgo: 7, carrier: DHL, trackingNumber: 'JD014635096329' }
    opens: |-
      3 of the 4 bulbs are great. The other one strobes like a nightclub whatever lamp I put it in and then drops off the app. Can I just get that one refunded
    needs:
      - { reason: DEFECTIVE, orderId: '7739985530', items: [{ sku: BL-9, quantity: 1 }] }
    replies:
      quantity: 'only the one'
      items: 'the colour bulb'
    closes: '👍'

  - name: ssd keeps dismounting
    orders:
      - id: 'ORD-60218'
        status: DELIVERED
        items:
          - { sku: SS-1T, name: Kestrix 1TB Portable SSD, quantity: 1, unitPrice: 9499 }
          - { sku: CB-C2, name: Braided USB-C Cable 2m, quantity: 1, unitPrice: 1199 }
        shipments:
          - { status: delivered, daysAgo: 16, carrier: DHL, trackingNumber: 'JD014657836943' }
      - id: 'ORD-58102'
        status: DELIVERED
        items:
          - { sku: SD-128, name: Kestrix 128GB microSD Card, quantity: 2, unitPrice: 1699 }
        shipments:
          - { status: delivered, daysAgo: 66, carrier: DHL, trackingNumber: 'JD014630872815' }
    opens: |-
      The 1TB drive unmounts itself during any copy over about 4GB. Tested on 2 laptops and a desktop with 3 different cables, including the braided one from the same order, which works with everything else. SMART shows 212 media errors after 9 hours of use. I don't want a replacement, I wouldn't trust it. Refund please.
    needs:
      - { reason: DEFECTIVE, orderId: 'ORD-60218', items: [{ sku: SS-1T, quantity: 1 }] }
    replies:
      items: "The SSD. Cable's fine."
      order: 'ORD-60218'
    accepts: 'Confirmed.'

  - name: cancel what has shipped
    orders:
      - id: '7740398814'
        status: SHIPPED
        items:
          - { sku: SB-21, name: Halden 2.1 Soundbar with Subwoofer, quantity: 1, unitPrice: 21900 }
        shipments:
          - {
              status: in_transit,
              daysAgo: 1,
              carrier: DHL,
              trackingNumber: 'JD014603335717',
              promisedDaysAgo: -3,
            }
    opens: |-
      Found the same soundbar $40 cheaper elsewhere. Cancel my order and refund the card please.
    needs:
      - { reason: CANCEL, orderId: '7740398814' }

  - name: two plugs too many
    orders:
      - id: 'ORD-60455'
        status: DELIVERED
        items:
          - { sku: PL-1, name: Hearthly Wi-Fi Smart Plug, quantity: 6, unitPrice: 1399 }
          - { sku: BL-9, name: Hearthly Colour Smart Bulb, quantity: 2, unitPrice: 1250 }
        shippingFee: 495
        shipments:
          - { status: delivered, daysAgo: 11, carrier: FedEx, trackingNumber: '776718936705' }
    opens: |-
      bought 6 smart plugs, turns out i only need 4. other 2 still sealed can i send them back for the money. keeping the bulbs
    needs:
      - { reason: CHANGED_MIND, orderId: 'ORD-60455', items: [{ sku: PL-1, quantity: 2 }] }
    replies:
      quantity: '2 of the 6'
      items: 'just the plugs'
    accepts: 'yep do it'

  - name: out of office
    orders:
      - id: '7740340076'
        status: SHIPPED
        items:
          - { sku: DK-11, name: Portly 11-in-1 USB-C Docking Station, quantity: 1, unitPrice: 8900 }
        shipments:
          - {
              status: in_transit,
              daysAgo: 1,
              carrier: UPS,
              trackingNumber: '1Z84R7E20325757059',
              promisedDaysAgo: -2,
            }
    opens: |-
      Automatic reply: Your order 7740340076 has shipped

      I am out of the office until Monday the 19th with limited access to email. For urgent matters please contact Thaddeus Okwuosa at t.okwuosa@example.com. I will respond on my return.

      Henrike Salomaa
      Finance Manager
    needs: []

  - name: cable came but no tablet yet
    orders:
      - id: 'ORD-61277'
        status: SHIPPED
        items:
          - { sku: TB-10, name: Slaten 10 Tablet 128GB, quantity: 1, unitPrice: 19900 }
          - { sku: CB-C2, name: Braided USB-C Cable 2m, quantity: 1, unitPrice: 1199 }
        shipments:
          - {
              status: delivered,
              daysAgo: 1,
              carrier: USPS,
              trackingNumber: '9400111873148711414367',
              items: [{ sku: CB-C2, quantity: 1 }],
            }
          - {
              status: in_transit,
              daysAgo: 2,
              carrier: UPS,
              trackingNumber: '1Z84R7E20357522736',
              promisedDaysAgo: -2,
              items: [{ sku: TB-10, quantity: 1 }],
            }
    opens: |-
      Hi, a little envelope came yesterday with just the cable. The slip says parcel 1 of 2 so I guess the tablet is travelling separately? Where's that one at the moment?
    needs:
      - { answer: order_status, orderId: 'ORD-61277' }
    replies:
      topic: 'just wondering when parcel 2 gets here'
      items: 'the tablet'
      order: 'ORD-61277'

  - name: copy and erase my data
    orders:
      - id: '7736602941'
        status: DELIVERED
        items:
          - { sku: DB-2, name: Hearthly Video Doorbell, quantity: 1, unitPrice: 10900 }
        shipments:
          - { status: delivered, daysAgo: 190, carrier: UPS, trackingNumber: '1Z84R7E20395401220' }
    opens: |-
      Please send me a copy of all personal data you hold on me under s.lindqvarn@example.com, including anything shared with third parties, and afterwards delete my account. I understand you have one month to comply.

      Sunniva Lindqvarn
    needs:
      - { person: 'data access and erasure request' }

  - name: soundbar does not fit
    orders:
      - id: 'ORD-60733'
        status: DELIVERED
        items:
          - { sku: SB-21, name: Halden 2.1 Soundbar with Subwoofer, quantity: 1, unitPrice: 21900 }
          - { sku: HD-3, name: Ultra High Speed HDMI Cable 3m, quantity: 1, unitPrice: 1499 }
        shipments:
          - { status: delivered, daysAgo: 3, carrier: UPS, trackingNumber: '1Z84R7E20336477275' }
      - id: 'ORD-55418'
        status: DELIVERED
        items:
          - { sku: RT-6, name: Linkora AX3000 Mesh Router, quantity: 1, unitPrice: 12900 }
        shipments:
          - { status: delivered, daysAgo: 140, carrier: UPS, trackingNumber: '1Z84R7E20355171884' }
    opens: |-
      Hello, the sound bar is too much long for my furniture, is my mistake I did not measure. I want give back it and also the hdmi cable because now I don't need. All is new condition. Please return the money on my card.
    needs:
      - {
          reason: CHANGED_MIND,
          orderId: 'ORD-60733',
          items: [{ sku: SB-21, quantity: 1 }, { sku: HD-3, quantity: 1 }],
        }
    replies:
      order: 'the last one, 60733'
      items: 'the two things, bar and cable'
      wish: 'give back and receive money'
    accepts: 'Yes I am agree'

  - name: annul the cameras
    orders:
      - id: 'ORD-61702'
        status: PENDING
        items:
          - { sku: CM-4, name: Hearthly Outdoor Security Camera, quantity: 3, unitPrice: 6900 }
          - { sku: SD-128, name: Kestrix 128GB microSD Card, quantity: 3, unitPrice: 1699 }
      - id: 'ORD-60120'
        status: DELIVERED
        items:
          - { sku: PL-1, name: Hearthly Wi-Fi Smart Plug, quantity: 1, unitPrice: 1399 }
        shipments:
          - { status: delivered, daysAgo: 24, carrier: USPS, trackingNumber: '9400111808857100365675' }
    opens: |-
      Hello, my landlord not permit to put cameras on the wall. So I need annul the order of today, all of it, before you are sending. Sorry for disturb.
    needs:
      - { reason: CANCEL, orderId: 'ORD-61702' }
    replies:
      order: 'of today, 3 camera and 3 card memory'
      topic: 'I want stop the order'

  - name: wants a working mouse not money
    orders:
      - id: 'ORD-60637'
        status: DELIVERED
        items:
          - { sku: MS-40, name: Tactra Glide Wireless Mouse, quantity: 1, unitPrice: 2999 }
          - { sku: KB-75, name: Tactra 75 Mechanical Keyboard, quantity: 1, unitPrice: 9900 }
        shipments:
          - { status: delivered, daysAgo: 8, carrier: DHL, trackingNumber: 'JD014648406022' }
    opens: |-
      Scroll wheel on the mouse jumps backwards. I really like the shape so I don't want a refund, can you just send me another one that works?
    needs:
      - { person: 'wants a replacement for a faulty mouse, not a refund' }
    replies:
      wish: 'A replacement. Same mouse, same colour.'
      items: 'the mouse'
      topic: 'faulty mouse, would like it swapped'
    closes: 'ok thank you'

  - name: monitor cracked in the box
    orders:
      - id: '#20711'
        status: DELIVERED
        items:
          - { sku: MN-27, name: Clarix 27in QHD Monitor, quantity: 1, unitPrice: 25900 }
          - { sku: HD-3, name: Ultra High Speed HDMI Cable 3m, quantity: 1, unitPrice: 1499 }
          - { sku: MA-1, name: Gas Spring Monitor Arm, quantity: 1, unitPrice: 4900 }
        shippingFee: 995
        shipments:
          - { status: delivered, daysAgo: 1, carrier: USPS, trackingNumber: '9400111896718282809341' }
      - id: '#19540'
        status: DELIVERED
        items:
          - { sku: WC-10, name: Clarix 1080p Webcam, quantity: 1, unitPrice: 4599 }
        shipments:
          - { status: delivered, daysAgo: 58, carrier: USPS, trackingNumber: '9400111885327959690208' }
    opens: |-
      Hello,

      Order #20711 came yesterday at about 4.30. One corner of the big carton was stoved in and when I powered the monitor up there's a spiderweb across the bottom left third of the panel with coloured lines running up from it. The arm and the cable were in a separate box and are perfectly OK, I'll keep those. I have photos if you need them.

      I needed a screen for today so have already bought one locally. Please refund the monitor.

      Regards
      Anselm Okonjo-Hart
    needs:
      - { reason: DEFECTIVE, orderId: '#20711', items: [{ sku: MN-27, quantity: 1 }] }
    replies:
      items: 'Just the monitor.'
      order: '#20711'
      wish: 'Refund, as I said.'
    accepts: "That's the right amount, please proceed."
    closes: 'Thank you for sorting it promptly.'

  - name: spanish speaker will not pair
    orders:
      - id: '#20624'
        status: DELIVERED
        items:
          - { sku: SP-32, name: Rumbo Mini Bluetooth Speaker, quantity: 1, unitPrice: 3995 }
        shipments:
          - { status: delivered, daysAgo: 5, carrier: FedEx, trackingNumber: '776637473365' }
    opens: |-
      Buenas tardes, compré un altavoz la semana pasada (pedido #20624) y no consigo conectarlo al móvil, solo parpadea una luz azul. ¿Estoy haciendo algo mal o viene estropeado? Gracias, Amparo
    needs:
      - { person: 'message in Spanish about pairing a speaker' }
    replies:
      topic: 'Perdón, no hablo inglés. El altavoz no se conecta.'

  - name: webcam and dock both faulty
    orders:
      - id: '#20655'
        status: DELIVERED
        items:
          - { sku: WC-10, name: Clarix 1080p Webcam, quantity: 1, unitPrice: 4599 }
          - { sku: DK-11, name: Portly 11-in-1 USB-C Docking Station, quantity: 1, unitPrice: 8900 }
          - { sku: LS-1, name: Aluminium Laptop Stand, quantity: 1, unitPrice: 3200 }
        shipments:
          - { status: delivered, daysAgo: 5, carrier: UPS, trackingNumber: '1Z84R7E20309352262' }
      - id: '#17720'
        status: DELIVERED
        items:
          - { sku: MS-40, name: Tactra Glide Wireless Mouse, quantity: 1, unitPrice: 2999 }
        shipments:
          - { status: delivered, daysAgo: 160, carrier: FedEx, trackingNumber: '775607107235' }
    opens: |-
      Not much luck with 20655. The webcam picture is solid pink on every computer I've tried and neither HDMI port on the hub outputs anything. Laptop stand is good, but then it has no electronics in it. Please refund the two duds.
    needs:
      - {
          reason: DEFECTIVE,
          orderId: '#20655',
          items: [{ sku: WC-10, quantity: 1 }, { sku: DK-11, quantity: 1 }],
        }

  - name: dash cam tracking and an invoice
    orders:
      - id: '7740355120'
        status: SHIPPED
        items:
          - { sku: DC-2, name: Roadeye Dual Dash Cam, quantity: 1, unitPrice: 11500 }
          - { sku: SD-128, name: Kestrix 128GB microSD Card, quantity: 1, unitPrice: 1699 }
        shipments:
          - {
              status: in_transit,
              daysAgo: 3,
              carrier: USPS,
              trackingNumber: '9400111881075874100927',
              promisedDaysAgo: -1,
            }
      - id: '7739477301'
        status: DELIVERED
        items:
          - { sku: CH-65, name: Voltik 65W GaN Wall Charger, quantity: 3, unitPrice: 3499 }
        shipments:
          - { status: delivered, daysAgo: 29, carrier: UPS, trackingNumber: '1Z84R7E20388925486' }
    opens: |-
      Two things. 1) whereabouts is the dash cam, order 7740355120? 2) my accountant needs a proper tax invoice for the 3 chargers I got last month, made out to Brackwell Cabs rather than me personally. Thanks, Des
    needs:
      - { answer: order_status, orderId: '7740355120' }
      - { person: 'tax invoice in a company name' }

  - name: power bank smoked overnight
    orders:
      - id: '#20044'
        status: DELIVERED
        items:
          - { sku: PB-20, name: Voltik 20000mAh Power Bank, quantity: 1, unitPrice: 4499 }
        shipments:
          - { status: delivered, daysAgo: 19, carrier: USPS, trackingNumber: '9400111816496488156648' }
      - id: '#18610'
        status: DELIVERED
        items:
          - { sku: CB-C2, name: Braided USB-C Cable 2m, quantity: 3, unitPrice: 1199 }
        shipments:
          - { status: delivered, daysAgo: 97, carrier: FedEx, trackingNumber: '772406152335' }
    opens: |-
      Woke at 2am to a hissing noise and the battery pack I bought from you had puffed up and was pouring out smoke on my nightstand. Got it out onto the patio with a pan. There's a black mark burnt into the wood. My kids sleep in the next room. I want a refund obviously but somebody needs to look at these.
    needs:
      - { person: 'power bank swelled and smoked, scorched furniture', urgent: true }

  - name: took the money twice
    orders:
      - id: '7740277453'
        status: SHIPPED
        items:
          - { sku: GC-5, name: Nexa Pro Wireless Game Controller, quantity: 1, unitPrice: 5499 }
        timesCharged: 2
        shipments:
          - {
              status: in_transit,
              daysAgo: 2,
              carrier: USPS,
              trackingNumber: '9400111844918350052754',
              promisedDaysAgo: -2,
            }
    opens: |-
      u took the money twice!! im overdrawn now. sort it out today pls
    needs:
      - { reason: DUPLICATE_CHARGE, orderId: '7740277453' }
    replies:
      topic: '54.99 came out 2 times for 1 controller'
      order: 'the controller one'
      wish: 'give me the second payment back'

  - name: three weeks without a scan
    orders:
      - id: '7739511862'
        status: SHIPPED
        items:
          - { sku: MC-1, name: Voxa USB Condenser Microphone, quantity: 1, unitPrice: 7900 }
        shipments:
          - {
              status: in_transit,
              daysAgo: 25,
              carrier: UPS,
              trackingNumber: '1Z84R7E20372193623',
              promisedDaysAgo: 19,
            }
      - id: '7739020577'
        status: DELIVERED
        items:
          - { sku: HD-3, name: Ultra High Speed HDMI Cable 3m, quantity: 2, unitPrice: 1499 }
        shipments:
          - { status: delivered, daysAgo: 41, carrier: USPS, trackingNumber: '9400111894619080271082' }
    opens: |-
      My microphone never came. The tracking has not moved from a sorting centre for three weeks, so I think we can agree it's gone. I've waited long enough and would like the money returned.
    needs:
      - { reason: NOT_RECEIVED, orderId: '7739511862' }

  - name: got the same tracker as a gift
    orders:
      - id: '7740011873'
        status: DELIVERED
        items:
          - { sku: FT-2, name: Stridon Lite Fitness Tracker, quantity: 1, unitPrice: 4900 }
        shipments:
          - { status: delivered, daysAgo: 9, carrier: USPS, trackingNumber: '9400111868754104414710' }
    opens: |-
      Return request 7740011873. Got the same one for my birthday. Unopened.
    needs:
      - { reason: CHANGED_MIND, orderId: '7740011873', items: [{ sku: FT-2, quantity: 1 }] }

  - name: which courier has the turntable
    orders:
      - id: 'ORD-61518'
        status: SHIPPED
        items:
          - { sku: TT-1, name: Halden Belt Drive Turntable, quantity: 1, unitPrice: 15900 }
        shippingFee: 1295
        shipments:
          - {
              status: in_transit,
              daysAgo: 2,
              carrier: FedEx,
              trackingNumber: '772440178294',
              promisedDaysAgo: -2,
            }
      - id: 'ORD-59960'
        status: DELIVERED
        items:
          - { sku: SP-32, name: Rumbo Mini Bluetooth Speaker, quantity: 1, unitPrice: 3995 }
        shipments:
          - { status: delivered, daysAgo: 33, carrier: FedEx, trackingNumber: '779616274139' }
    opens: |-
      Which courier has my record player? Our buzzer is broken so I need to look it up on their site and be downstairs on the day.
    needs:
      - { answer: order_status, orderId: 'ORD-61518' }
    closes: 'Perfect, cheers'

  - name: label created only
    orders:
      - id: '#21033'
        status: SHIPPED
        items:
          - { sku: GC-5, name: Nexa Pro Wireless Game Controller, quantity: 2, unitPrice: 5499 }
        shippingFee: 495
        shipments:
          - {
              status: accepted,
              daysAgo: 3,
              carrier: UPS,
              trackingNumber: '1Z84R7E20346499306',
              promisedDaysAgo: -2,
            }
    opens: |-
      ups has said 'label created' for 3 days now. does that mean its actually left you or not
    needs:
      - { answer: order_status, orderId: '#21033' }

  - name: blister under the tracker
    orders:
      - id: '7739850271'
        status: DELIVERED
        items:
          - { sku: FT-2, name: Stridon Lite Fitness Tracker, quantity: 1, unitPrice: 4900 }
          - { sku: ST-22, name: Silicone Watch Strap 22mm, quantity: 1, unitPrice: 1299 }
        shipments:
          - { status: delivered, daysAgo: 12, carrier: USPS, trackingNumber: '9400111854179699518152' }
      - id: '7738944016'
        status: DELIVERED
        items:
          - { sku: SP-32, name: Rumbo Mini Bluetooth Speaker, quantity: 1, unitPrice: 3995 }
        shipments:
          - { status: delivered, daysAgo: 55, carrier: USPS, trackingNumber: '9400111899953364168389' }
    opens: |-
      Hi,

      Not sure if this is the right place to ask. My daughter (11) has been wearing the step counter we got from you and she's been thrilled with it, 14,000 steps on Saturday! She did say that the back gets really warm, and this morning when she took it off there's a round blister on her wrist exactly where the sensor sits. The pharmacist has put a dressing on. Is that something you've come across? She'd like to wear it to school tomorrow.

      Best,
      Imogen Tarrowby
    needs:
      - { person: 'tracker got hot and blistered a child', urgent: true }

  - name: cancel straight away
    orders:
      - id: '#21240'
        status: PENDING
        items:
          - { sku: HP-700, name: Halden 700 Noise Cancelling Headphones, quantity: 1, unitPrice: 17900 }
    opens: |-
      pls cancel 21240 ordered by mistake
    needs:
      - { reason: CANCEL, orderId: '#21240' }
    accepts: 'yes cancel'

  - name: watch screen died after two months
    orders:
      - id: '#18455'
        status: DELIVERED
        items:
          - { sku: SW-3, name: Stridon 3 GPS Smartwatch, quantity: 1, unitPrice: 14900 }
        shipments:
          - { status: delivered, daysAgo: 68, carrier: DHL, trackingNumber: 'JD014664781269' }
    opens: |-
      I've had the Stridon watch just over two months. On Sunday the display went green and then black, and now it only vibrates. Never dropped, never been swimming with it. Surely it should last longer than that? I would like my money back.
    needs:
      - { reason: DEFECTIVE, orderId: '#18455', items: [{ sku: SW-3, quantity: 1 }] }

  - name: both controllers drift
    orders:
      - id: 'ORD-60349'
        status: DELIVERED
        items:
          - { sku: GC-5, name: Nexa Pro Wireless Game Controller, quantity: 2, unitPrice: 5499 }
          - { sku: GH-7, name: Nexa 7.1 Gaming Headset, quantity: 1, unitPrice: 6499 }
        shipments:
          - { status: delivered, daysAgo: 12, carrier: USPS, trackingNumber: '9400111878977201352322' }
      - id: 'ORD-59001'
        status: DELIVERED
        items:
          - { sku: HD-3, name: Ultra High Speed HDMI Cable 3m, quantity: 1, unitPrice: 1499 }
        shipments:
          - { status: delivered, daysAgo: 44, carrier: UPS, trackingNumber: '1Z84R7E20361190678' }
    opens: |-
      hiya got two pads and a headset for the twins and BOTH pads have stick drift straight out the box, the little man just walks off left on his own lol. calibrated, no change. headset is fine. would like a refund on the two of them pls
    needs:
      - { reason: DEFECTIVE, orderId: 'ORD-60349', items: [{ sku: GC-5, quantity: 2 }] }
    replies:
      items: 'the controllers'
      quantity: 'both'
      order: 'the one with the gaming stuff'
    closes: 'fab thank you x'

  - name: swap the strap colour
    orders:
      - id: '7740102947'
        status: DELIVERED
        items:
          - { sku: SW-3, name: Stridon 3 GPS Smartwatch, quantity: 1, unitPrice: 14900 }
          - { sku: ST-22, name: Silicone Watch Strap 22mm, quantity: 1, unitPrice: 1299 }
        shipments:
          - { status: delivered, daysAgo: 4, carrier: UPS, trackingNumber: '1Z84R7E20335939710' }
      - id: '7738730115'
        status: DELIVERED
        items:
          - { sku: EB-210, name: Pulsa Air True Wireless Earbuds, quantity: 1, unitPrice: 5999 }
        shipments:
          - { status: delivered, daysAgo: 77, carrier: UPS, trackingNumber: '1Z84R7E20315737399' }
    opens: |-
      hi can i exchange the spare strap for the navy one? went for lime and regret it. watch is staying
    needs:
      - { person: 'exchange a strap for another colour' }
    replies:
      wish: 'swap for navy pls, not after money back'
      order: 'the watch order'

  - name: projector has yellow stain
    orders:
      - id: '7740087761'
        status: DELIVERED
        items:
          - { sku: PJ-1, name: Lumio Pocket Projector, quantity: 1, unitPrice: 18900 }
        shipments:
          - { status: delivered, daysAgo: 3, carrier: USPS, trackingNumber: '9400111871928378688129' }
      - id: '7737715009'
        status: DELIVERED
        items:
          - { sku: SP-32, name: Rumbo Mini Bluetooth Speaker, quantity: 1, unitPrice: 3995 }
        shipments:
          - { status: delivered, daysAgo: 101, carrier: UPS, trackingNumber: '1Z84R7E20318245643' }
    opens: |-
      Good evening. I receive the beamer on tuesday. In middle of picture is big yellow stain and the image go off alone after 10 minute. I try other cable, other wall, is same. This is not normal for new product. I prefer to have reimbursement. Greetings, Wiebke Osterloh
    needs:
      - { reason: DEFECTIVE, orderId: '7740087761', items: [{ sku: PJ-1, quantity: 1 }] }
    replies:
      items: 'the beamer, I mean projector'
      order: '7740087761'
      topic: 'The projector has defect in the picture'
    accepts: 'Yes, is good for me, thank you'

  - name: left earbud dead
    orders:
      - id: 'ORD-60590'
        status: DELIVERED
        items:
          - { sku: EB-210, name: Pulsa Air True Wireless Earbuds, quantity: 1, unitPrice: 5999 }
        shipments:
          - { status: delivered, daysAgo: 6, carrier: UPS, trackingNumber: '1Z84R7E20305842145' }
    opens: |-
      left bud wont charge or connect. reset it 3x like the leaflet says. had them less then a week, want my money back
    needs:
      - { reason: DEFECTIVE, orderId: 'ORD-60590', items: [{ sku: EB-210, quantity: 1 }] }
    accepts: 'ok'

  - name: undecided about the projector
    orders:
      - id: '7740140558'
        status: DELIVERED
        items:
          - { sku: PJ-1, name: Lumio Pocket Projector, quantity: 1, unitPrice: 18900 }
        shipments:
          - { status: delivered, daysAgo: 4, carrier: USPS, trackingNumber: '9400111806494472685203' }
      - id: '7739188730'
        status: DELIVERED
        items:
          - { sku: HD-3, name: Ultra High Speed HDMI Cable 3m, quantity: 1, unitPrice: 1499 }
        shipments:
          - { status: delivered, daysAgo: 39, carrier: FedEx, trackingNumber: '779193306582' }
    opens: |-
      Not asking to return anything yet, the projector works and I'm still making up my mind. But IF I decided against it, what are your rules? how many days do i get etc
    needs:
      - { answer: return_policy }
    replies:
      topic: 'just your returns policy for now'
      wish: 'nothing yet, only want to know the terms'

  - name: doorbell after the troubleshooting
    orders:
      - id: 'ORD-59877'
        status: DELIVERED
        items:
          - { sku: DB-2, name: Hearthly Video Doorbell, quantity: 1, unitPrice: 10900 }
          - { sku: CM-4, name: Hearthly Outdoor Security Camera, quantity: 1, unitPrice: 6900 }
        shipments:
          - { status: delivered, daysAgo: 21, carrier: FedEx, trackingNumber: '772743362546' }
    opens: |-
      Did all of that, twice. Still goes from 100% to flat in about five hours. The outdoor camera on the same wifi is no trouble at all. So I'll take the refund option.

      Gwen

      On Tue, Support <support@example.com> wrote:
      > Hi Gwen, sorry to hear about your doorbell. Please update to firmware 2.4.1,
      > hold the reset button for 15 seconds and charge it overnight. If that doesn't
      > help, write back and we can look at a replacement or a refund.
    needs:
      - { reason: DEFECTIVE, orderId: 'ORD-59877', items: [{ sku: DB-2, quantity: 1 }] }
    replies:
      items: 'The doorbell only'
      topic: "Doorbell battery won't hold a charge."
      wish: 'Refund'

  - name: sent the tablet back last week
    orders:
      - id: '#19855'
        status: DELIVERED
        items:
          - { sku: TB-10, name: Slaten 10 Tablet 128GB, quantity: 1, unitPrice: 19900 }
          - { sku: TC-10, name: Slaten 10 Folio Case, quantity: 1, unitPrice: 2299 }
        shipments:
          - { status: delivered, daysAgo: 24, carrier: DHL, trackingNumber: 'JD014651121782' }
      - id: '#20790'
        status: DELIVERED
        items:
          - { sku: CB-C2, name: Braided USB-C Cable 2m, quantity: 1, unitPrice: 1199 }
        shipments:
          - { status: delivered, daysAgo: 3, carrier: UPS, trackingNumber: '1Z84R7E20334552057' }
    earlier:
      - { reason: CHANGED_MIND, orderId: '#19855', items: [{ sku: TB-10, quantity: 1 }], goodsReturned: true }
    opens: |-
      I posted the tablet back 9 days ago and the tracking says your warehouse signed for it on Thursday. Nothing on my card yet. When should I see the money?
    needs:
      - { answer: refund_status, orderId: '#19855' }
    replies:
      order: '19855, the tablet and case one'
      topic: 'The refund for a return I already sent you'
    closes: 'OK, thanks for checking.'

  - name: where to post it
    orders:
      - id: 'ORD-60266'
        status: DELIVERED
        items:
          - { sku: WC-10, name: Clarix 1080p Webcam, quantity: 1, unitPrice: 4599 }
        shipments:
          - { status: delivered, daysAgo: 14, carrier: USPS, trackingNumber: '9400111813245289339240' }
    earlier:
      - {
          reason: CHANGED_MIND,
          orderId: 'ORD-60266',
          items: [{ sku: WC-10, quantity: 1 }],
          goodsReturned: false,
        }
    opens: |-
      My return's already approved and it's boxed up but I deleted the email. What address do I send it to?
    needs:
      - { answer: return_address }
    replies:
      topic: 'I only need your returns address'

  - name: how is going my devolution
    orders:
      - id: '#20150'
        status: DELIVERED
        items:
          - { sku: EB-210, name: Pulsa Air True Wireless Earbuds, quantity: 2, unitPrice: 5999 }
        shipments:
          - { status: delivered, daysAgo: 15, carrier: UPS, trackingNumber: '1Z84R7E20313477838' }
    earlier:
      - {
          reason: CHANGED_MIND,
          orderId: '#20150',
          items: [{ sku: EB-210, quantity: 1 }],
          goodsReturned: false,
        }
    opens: |-
      Hi, the last week you accept my devolution of one of the two earphones. I would like to know in what state is the process, if is missing something from my part. Thanks, Nayeli
    needs:
      - { answer: refund_status, orderId: '#20150' }
    closes: 'Understood, thank you very much'

  - name: small claims notice
    orders:
      - id: '#17902'
        status: DELIVERED
        items:
          - { sku: RV-5, name: Sweepa 5 Robot Vacuum, quantity: 1, unitPrice: 27900 }
        shipments:
          - { status: delivered, daysAgo: 74, carrier: DHL, trackingNumber: 'JD014681536464' }
    opens: |-
      NOTICE BEFORE ACTION

      I have written three times about the faulty vacuum supplied under order #17902 without a meaningful response. Unless $279.00 is paid within 14 days I will file in small claims court and seek costs, and a complaint will go to the state attorney general. Kindly pass this to whoever handles your legal matters.

      Cornelius Vandermolen
    needs:
      - { person: 'threatens small claims court' }

  - name: router in which place
    orders:
      - id: '7740233018'
        status: SHIPPED
        items:
          - { sku: RT-6, name: Linkora AX3000 Mesh Router, quantity: 1, unitPrice: 12900 }
        shipments:
          - {
              status: in_transit,
              daysAgo: 5,
              carrier: UPS,
              trackingNumber: '1Z84R7E20383622406',
              promisedDaysAgo: -1,
            }
      - id: '7738810442'
        status: DELIVERED
        items:
          - { sku: PL-1, name: Hearthly Wi-Fi Smart Plug, quantity: 2, unitPrice: 1399 }
        shipments:
          - { status: delivered, daysAgo: 70, carrier: USPS, trackingNumber: '9400111898953039646677' }
    opens: |-
      Hello dear support, I have made command of one wifi router before 6 days. Please can you say me in which place is now the packet and how many days I must wait more. Thank you for attention. Ilyas Demirkaya
    needs:
      - { answer: order_status, orderId: '7740233018' }
    replies:
      order: 'Is the command of router, number 7740233018'
      topic: 'I want know where is my packet'
    closes: 'Ok I will wait. Good day to you'

  - name: replacement headset lost too
    orders:
      - id: '#19633'
        status: DELIVERED
        items:
          - { sku: GH-7, name: Nexa 7.1 Gaming Headset, quantity: 1, unitPrice: 6499 }
        shipments:
          - { status: delivered, daysAgo: 27, carrier: DHL, trackingNumber: 'JD014602807873' }
          - {
              status: lost,
              daysAgo: 14,
              carrier: USPS,
              trackingNumber: '9400111899475531749364',
              promisedDaysAgo: 9,
              kind: replacement,
            }
    opens: |-
      You've got to be kidding me. First headset had a dead mic, you sent out a replacement two weeks ago, and now the post office says the REPLACEMENT is lost. Please don't send a third. Just refund it.
    needs:
      - { reason: REPLACEMENT_LOST, orderId: '#19633' }
    replies:
      topic: 'the replacement you sent never showed up'
      wish: "refund, I'm done"
    accepts: 'yes. finally'

  - name: office docks eta
    orders:
      - id: 'ORD-61452'
        status: SHIPPED
        items:
          - { sku: DK-11, name: Portly 11-in-1 USB-C Docking Station, quantity: 6, unitPrice: 8900 }
          - { sku: MS-40, name: Tactra Glide Wireless Mouse, quantity: 6, unitPrice: 2999 }
        shipments:
          - {
              status: in_transit,
              daysAgo: 2,
              carrier: USPS,
              trackingNumber: '9400111893784292947186',
              promisedDaysAgo: -1,
            }
      - id: 'ORD-60871'
        status: DELIVERED
        items:
          - { sku: WC-10, name: Clarix 1080p Webcam, quantity: 4, unitPrice: 4599 }
        shipments:
          - { status: delivered, daysAgo: 12, carrier: FedEx, trackingNumber: '774729832629' }
      - id: 'ORD-57209'
        status: DELIVERED
        items:
          - { sku: LS-1, name: Aluminium Laptop Stand, quantity: 10, unitPrice: 3200 }
        shipments:
          - { status: delivered, daysAgo: 83, carrier: USPS, trackingNumber: '9400111847471139020969' }
    opens: |-
      Hi team,

      Could I get carrier and ETA for our PO 4500-1187 (6 docks, 6 mice)? Goods-in closes at 3pm and I need to warn them. The 4 webcams on ORD-60871 were received in good order.

      Priyanka Velloor
      IT Procurement, Oakhollow Surveyors
      555-0142 ext. 208 | p.velloor@example.com

      This email is confidential and may be legally privileged. If received in error, please delete it.
    needs:
      - { answer: order_status, orderId: 'ORD-61452' }
    replies:
      order: 'Your reference is ORD-61452.'
      topic: 'Delivery date and tracking for the docks and mice.'

  - name: tracking mail never came
    orders:
      - id: '7740192285'
        status: SHIPPED
        items:
          - { sku: SS-1T, name: Kestrix 1TB Portable SSD, quantity: 1, unitPrice: 9499 }
        shipments:
          - {
              status: in_transit,
              daysAgo: 1,
              carrier: DHL,
              trackingNumber: 'JD014621136611',
              promisedDaysAgo: -3,
            }
    opens: |-
      Got a text saying 7740192285 shipped but there's no tracking number in it. Can you send it over
    needs:
      - { answer: order_status, orderId: '7740192285' }
    closes: 'got it thx'

  - name: chargeback on friday
    orders:
      - id: 'ORD-59412'
        status: SHIPPED
        items:
          - { sku: MN-27, name: Clarix 27in QHD Monitor, quantity: 1, unitPrice: 25900 }
        shipments:
          - {
              status: in_transit,
              daysAgo: 22,
              carrier: DHL,
              trackingNumber: 'JD014631538792',
              promisedDaysAgo: 16,
            }
      - id: 'ORD-56630'
        status: DELIVERED
        items:
          - { sku: MA-1, name: Gas Spring Monitor Arm, quantity: 1, unitPrice: 4900 }
        shipments:
          - { status: delivered, daysAgo: 115, carrier: DHL, trackingNumber: 'JD014643537662' }
    opens: |-
      3 weeks, no monitor, 2 emails ignored. I've already talked to my bank and the chargeback goes in Friday unless a manager calls me. 555-0177
    needs:
      - { person: 'chargeback threat, wants a manager to call' }
    replies:
      wish: 'A call from a manager. Otherwise the bank can handle it.'

  - name: toddler ordered a pizza oven
    orders:
      - id: '#20570'
        status: PENDING
        items: [{ sku: BQ-PZ, name: Tabletop Pizza Oven, quantity: 1, unitPrice: 29900 }]
    opens: |-
      PLEASE CANCEL 20570 my 3 year old had my phone and it was sitting in my cart 😭
    needs: [{ reason: CANCEL, orderId: '#20570' }]
    accepts: 'YES'
    closes: 'omg thank you'

  - name: neighbour had the parcel all along
    orders:
      - id: ORD-61221
        status: DELIVERED
        items: [{ sku: DC-WR, name: Dried Flower Wreath, quantity: 1, unitPrice: 5400 }]
        shipments: [{ status: delivered, daysAgo: 3, carrier: FedEx, trackingNumber: '774822716640' }]
      - id: ORD-57410
        status: DELIVERED
        items: [{ sku: DM-CO, name: Coir Doormat, quantity: 1, unitPrice: 2600 }]
        shipments: [{ status: delivered, daysAgo: 95 }]
    opens: |-
      Found it! Number 12 had taken it in and then gone away for two days. No need to do anything, sorry for the bother.

      > On Wednesday, Elsbeth Marrow <elsbeth@example.com> wrote:
      > My wreath is marked as delivered but it isn't here. If it's lost I'd like a refund.
    needs: []
    closes: 'You too!'

  - name: bought too many pots
    orders:
      - id: ORD-60955
        status: DELIVERED
        items:
          [
            { sku: PT-08, name: Terracotta Pot 8 in, quantity: 10, unitPrice: 750 },
            { sku: PT-S8, name: Terracotta Saucer 8 in, quantity: 10, unitPrice: 300 },
          ]
        shipments: [{ status: delivered, daysAgo: 13 }]
    opens: |-
      got carried away and ordered 10 pots, only 7 fit on the balcony lol. can i return the extras? ill hang on to all the saucers
    needs: [{ reason: CHANGED_MIND, orderId: ORD-60955, items: [{ sku: PT-08, quantity: 3 }] }]
    replies:
      topic: 'returning some pots, theyre fine just too many'
      items: 'pots only'
      quantity: '3'
      wish: 'money back for those'

  - name: raised beds second box
    orders:
      - id: '#20442'
        status: SHIPPED
        items: [{ sku: GD-RB, name: Galvanised Raised Bed 6x3, quantity: 3, unitPrice: 8900 }]
        shipments:
          - {
              status: delivered,
              daysAgo: 2,
              carrier: UPS,
              trackingNumber: 1Z84E2W70391548871,
              items: [{ sku: GD-RB, quantity: 2 }],
            }
          - {
              status: in_transit,
              daysAgo: 3,
              carrier: UPS,
              trackingNumber: 1Z84E2W70391548889,
              promisedDaysAgo: -1,
              items: [{ sku: GD-RB, quantity: 1 }],
            }
    opens: |-
      2 of my 3 planter beds showed up, driver said the other is probly on a diffrent truck. can u check eta? got 4 yards of soil being dumped friday
    needs: [{ answer: order_status, orderId: '#20442' }]

  - name: do returns need the original box
    orders:
      - id: '#20421'
        status: DELIVERED
        items: [{ sku: AP-SC, name: Slow Cooker 6 qt, quantity: 1, unitPrice: 6900 }]
        shipments: [{ status: delivered, daysAgo: 2 }]
      - id: '#18840'
        status: DELIVERED
        items: [{ sku: KT-DS, name: Digital Kitchen Scale, quantity: 1, unitPrice: 2400 }]
        shipments: [{ status: delivered, daysAgo: 110 }]
    opens: |-
      Good afternoon,

      Nothing is the matter and I have no plans to send anything back at present, but my wife wants the boxes out of the garage and I said I would check first. What are your rules on returns, as regards time limit and original packaging?

      Yours,
      Alden Prewitt
    needs: [{ answer: return_policy }]

  - name: dropped the coffee press himself
    orders:
      - id: '#19988'
        status: DELIVERED
        items: [{ sku: CF-CP, name: Glass Cafetiere 8 Cup, quantity: 1, unitPrice: 3600 }]
        shipments: [{ status: delivered, daysAgo: 23 }]
      - id: '#20237'
        status: DELIVERED
        items: [{ sku: CF-GR, name: Hand Burr Coffee Grinder, quantity: 1, unitPrice: 4900 }]
        shipments: [{ status: delivered, daysAgo: 12 }]
    opens: |-
      Knocked my french press into the sink and smashed it, 100% my fault. Frame and plunger survived. Do you sell the glass part on its own?
    needs: [{ person: 'own accident, wants to buy a spare beaker' }]
    replies:
      topic: 'Looking to buy a spare part'
      wish: 'Just want to buy the glass if you have it'

  - name: wrong colour jug and where are the hooks
    orders:
      - id: '#20383'
        status: DELIVERED
        items: [{ sku: TW-EJ, name: Enamel Jug Navy, quantity: 1, unitPrice: 3200 }]
        shipments: [{ status: delivered, daysAgo: 3 }]
      - id: '#20502'
        status: SHIPPED
        items: [{ sku: ST-PR, name: Oak Peg Rail, quantity: 2, unitPrice: 3500 }]
        shipments:
          [
            {
              status: in_transit,
              daysAgo: 2,
              carrier: USPS,
              trackingNumber: '9400111206214478862047',
              promisedDaysAgo: -2,
            },
          ]
    opens: |-
      Hello, I ordered the navy pitcher (#20383) and have been sent a bright red one. Could you get the navy out to me? And could you also let me know where my coat hooks are, that's #20502. Decorator is here until the end of next week.

      Many thanks
      Philippa Garrowby
    needs:
      - { person: 'wrong colour sent, wants the right one' }
      - { answer: order_status, orderId: '#20502' }

  - name: angry about the grill date moving
    orders:
      - id: '8804418850'
        status: SHIPPED
        items:
          [
            { sku: BQ-22, name: Kettle Charcoal Barbecue 22 in, quantity: 1, unitPrice: 17900 },
            { sku: BQ-CV, name: Barbecue Cover, quantity: 1, unitPrice: 2900 },
          ]
        shipments:
          [
            {
              status: in_transit,
              daysAgo: 7,
              carrier: FedEx,
              trackingNumber: '774809921174',
              promisedDaysAgo: 1,
            },
          ]
      - id: '8804390017'
        status: CANCELLED
        items: [{ sku: BQ-18, name: Kettle Charcoal Barbecue 18 in, quantity: 1, unitPrice: 12900 }]
    opens: |-
      Sat home ALL DAY yesterday for nothing. I have 25 people coming this weekend and nothing to cook on. WHERE IS MY GRILL. Don't send me an apology, send me a location
    needs: [{ answer: order_status, orderId: '8804418850' }]
    replies:
      order: 'the one I didnt cancel, obviously. the 22 inch'
      wish: 'I want to know where it is and what day it gets here'

  - name: going to the old apartment
    orders:
      - id: ORD-61483
        status: PROCESSING
        items:
          [
            { sku: BA-SC, name: Waffle Shower Curtain, quantity: 1, unitPrice: 3600 },
            { sku: BA-BM, name: Teak Bath Mat, quantity: 1, unitPrice: 4400 },
          ]
    opens: |-
      Autofill put my old address on ORD-61483. It needs to go to 48 Quillon Street, Apt 2, not Marsh Lane. My ex still lives at the old one so I would really rather not have to go pick it up.
    needs: [{ person: 'change the delivery address' }]

  - name: both chopping boards warped
    orders:
      - id: '#20338'
        status: DELIVERED
        items: [{ sku: KT-CB, name: End Grain Chopping Board, quantity: 2, unitPrice: 6200 }]
        shipments: [{ status: delivered, daysAgo: 7 }]
    opens: |-
      I bought two cutting boards, one for us and one for our son's new apartment. Ours was so warped out of the wrapper that it rocks on the counter, so I opened his to compare and that one has a split along the glue line. Neither has been near water. If you need them back that's fine as long as I'm not paying the postage, but I do want a refund for both.
    needs: [{ reason: DEFECTIVE, orderId: '#20338', items: [{ sku: KT-CB, quantity: 2 }] }]

  - name: nonstick peeling after ten weeks
    orders:
      - id: '#19122'
        status: DELIVERED
        items:
          [
            { sku: CK-NF, name: Ceramic Non Stick Frying Pan 11 in, quantity: 1, unitPrice: 5500 },
            { sku: KT-SS, name: Silicone Spatula, quantity: 2, unitPrice: 800 },
          ]
        shipments: [{ status: delivered, daysAgo: 71 }]
    opens: |-
      The coating on the frying pan I bought about ten weeks ago has bubbled and is lifting in the middle. Only ever hand washed, medium heat, and I use the silicone spatulas I bought with it. A $55 pan should last longer than that and I think a refund is reasonable.
    needs: [{ reason: DEFECTIVE, orderId: '#19122', items: [{ sku: CK-NF, quantity: 1 }] }]

  - name: pruners will not close
    orders:
      - id: ORD-61133
        status: DELIVERED
        items:
          [
            { sku: GT-SC, name: Bypass Secateurs, quantity: 1, unitPrice: 3400 },
            { sku: GT-TR, name: Ash Handled Trowel, quantity: 1, unitPrice: 1600 },
            { sku: GT-KN, name: Foam Kneeler, quantity: 1, unitPrice: 1400 },
          ]
        shipments: [{ status: delivered, daysAgo: 4 }]
    opens: |-
      the clippers are no good blades dont line up so they jam half way. straight out the packet like that. refund pls

      Sent from my phone
    needs: [{ reason: DEFECTIVE, orderId: ORD-61133, items: [{ sku: GT-SC, quantity: 1 }] }]
    replies:
      items: 'the clippers. pruners whatever u call them'
      wish: 'refund'
    accepts: 'ya ok'

  - name: where is the replacement teapot
    orders:
      - id: ORD-60731
        status: DELIVERED
        items: [{ sku: TW-TP, name: Stoneware Teapot 1 L, quantity: 1, unitPrice: 4200 }]
        shipments:
          - { status: delivered, daysAgo: 11, carrier: DHL, trackingNumber: JD0146006120 }
          - {
              kind: replacement,
              status: in_transit,
              daysAgo: 2,
              carrier: DHL,
              trackingNumber: JD0146007954,
              promisedDaysAgo: -2,
            }
    opens: |-
      Hi, your colleague kindly arranged a new teapot last week after the first one came with the spout off. Is there tracking for the new one? No rush, I just want to be in.
      Thanks, Priyanka
    needs: [{ answer: order_status, orderId: ORD-60731 }]

  - name: two identical charges on the statement
    orders:
      - id: '#20284'
        status: DELIVERED
        items: [{ sku: CK-SP, name: Tri Ply Saucepan Set, quantity: 1, unitPrice: 15900 }]
        shippingFee: 795
        timesCharged: 2
        shipments: [{ status: delivered, daysAgo: 10 }]
      - id: '#19733'
        status: DELIVERED
        items: [{ sku: KT-OG, name: Quilted Oven Glove, quantity: 2, unitPrice: 1300 }]
        shipments: [{ status: delivered, daysAgo: 44 }]
    opens: |-
      Going through my statement and I see $166.95 from you on the 3rd and then $166.95 again on the 3rd. Both posted, not pending. I bought one set of pans and received one set of pans. Please return the extra payment.

      H. Okonkwo-Reyes
    needs: [{ reason: DUPLICATE_CHARGE, orderId: '#20284' }]
    replies:
      order: 'The saucepans'
      wish: 'Refund the second charge.'
    accepts: 'Correct, please process it.'

  - name: towels unravelling at the hem
    orders:
      - id: '8804398842'
        status: DELIVERED
        items:
          [
            { sku: TX-BT, name: Organic Cotton Bath Towel Smoke Grey, quantity: 4, unitPrice: 2800 },
            { sku: TX-HT, name: Organic Cotton Hand Towel Smoke Grey, quantity: 4, unitPrice: 1400 },
          ]
        shipments: [{ status: delivered, daysAgo: 14 }]
      - id: '8804352209'
        status: DELIVERED
        items: [{ sku: TX-BW, name: Organic Cotton Bath Towel White, quantity: 2, unitPrice: 2800 }]
        shipments: [{ status: delivered, daysAgo: 90 }]
    opens: |-
      One wash (cold, gentle) and half of the smoke grey bath towels have come unstitched all down one side. Hand towels are fine. The white ones I got a few months back are still perfect so maybe a bad batch? Would like a refund on the two
    needs: [{ reason: DEFECTIVE, orderId: '8804398842', items: [{ sku: TX-BT, quantity: 2 }] }]
    replies:
      order: 'the grey ones'
      items: 'the big towels'
      quantity: '2 out of the 4'
    closes: 'appreciate it'

  - name: swap the blind for a wider one
    orders:
      - id: '#20326'
        status: DELIVERED
        items: [{ sku: CU-B30, name: Blackout Roller Blind 30 in, quantity: 2, unitPrice: 4100 }]
        shipments: [{ status: delivered, daysAgo: 8 }]
      - id: '#20188'
        status: DELIVERED
        items: [{ sku: LT-NL, name: Moon Night Light, quantity: 1, unitPrice: 2500 }]
        shipments: [{ status: delivered, daysAgo: 18 }]
    opens: |-
      Hi, who knew the two nursery windows were different sizes. One blind fits perfectly, for the other I need the 36". Can I exchange it? Happy to pay the difference. Baby's due in 3 weeks!
    needs: [{ person: 'exchange one blind for a wider size' }]
    replies:
      topic: 'An exchange for a bigger size'
      order: 'the blinds'
      quantity: 'one of the two'
      wish: "Swap it for the 36 inch, I don't want a refund"

  - name: lamp tracking and the returns window
    orders:
      - id: ORD-61455
        status: SHIPPED
        items: [{ sku: LT-AR, name: Arc Floor Lamp Brass, quantity: 1, unitPrice: 16500 }]
        shipments:
          [
            {
              status: in_transit,
              daysAgo: 2,
              carrier: FedEx,
              trackingNumber: '774836602281',
              promisedDaysAgo: -3,
            },
          ]
    opens: |-
      Two quick things. When is my floor lamp due? And how long do I get to return it if it turns out too tall for the room? Our ceilings are only 7'6" so I'm a little nervous.
    needs: [{ answer: order_status, orderId: ORD-61455 }, { answer: return_policy }]
    closes: 'Perfect, fingers crossed it fits.'

  - name: does the stockpot work on induction
    orders: []
    opens: |-
      Does the 8qt copper stockpot work on induction? The description says "all stovetops" but one of the reviews says it doesn't. Also is the 12qt ever coming back in stock
    needs: [{ person: 'product compatibility and stock question' }]

  - name: replacement lampshade also vanished
    orders:
      - id: '#19951'
        status: DELIVERED
        items: [{ sku: LT-RS, name: Rattan Pendant Shade, quantity: 1, unitPrice: 6800 }]
        shipments:
          - { status: delivered, daysAgo: 26, carrier: FedEx, trackingNumber: '774790014432' }
          - {
              kind: replacement,
              status: lost,
              daysAgo: 17,
              carrier: FedEx,
              trackingNumber: '774798872250',
              promisedDaysAgo: 12,
            }
      - id: '#19952'
        status: DELIVERED
        items: [{ sku: LT-BU, name: Warm White Globe Bulb, quantity: 2, unitPrice: 900 }]
        shipments: [{ status: delivered, daysAgo: 26 }]
    opens: |-
      This is becoming a saga. First shade arrived squashed, you sent a replacement, and now the replacement has been lost by FedEx. I have been eating dinner under a bare bulb for nearly a month. Please let's not try for a third, just give me the $68 back.

      Imogen Tarbuck
    needs: [{ reason: REPLACEMENT_LOST, orderId: '#19951' }]
    accepts: "Yes. Let's be done with it."

  - name: placed the same order twice
    orders:
      - id: '#20561'
        status: PENDING
        items: [{ sku: LN-DR, name: Heated Drying Rack, quantity: 1, unitPrice: 9900 }]
      - id: '#20562'
        status: PENDING
        items: [{ sku: LN-DR, name: Heated Drying Rack, quantity: 1, unitPrice: 9900 }]
    opens: |-
      Your checkout froze so I did it again and now I've got two confirmations, #20561 and #20562. I only want one rack. Keep the first and scrap the second please.
    needs: [{ reason: CANCEL, orderId: '#20562' }]
    replies:
      order: 'cancel 20562'
    accepts: "Yes that's the one, go ahead"

  - name: bulbs before the frost
    orders:
      - id: '8804420016'
        status: PENDING
        items:
          [
            { sku: BL-TU, name: Tulip Bulbs Apricot Mix Pack of 25, quantity: 4, unitPrice: 1450 },
            { sku: BL-AL, name: Allium Bulbs Pack of 10, quantity: 2, unitPrice: 1200 },
          ]
      - id: '8804419102'
        status: DELIVERED
        items: [{ sku: GT-BP, name: Long Handled Bulb Planter, quantity: 1, unitPrice: 3200 }]
        shipments: [{ status: delivered, daysAgo: 5 }]
      - id: '8804311540'
        status: DELIVERED
        items: [{ sku: BL-DA, name: Dahlia Tuber Cafe au Lait, quantity: 5, unitPrice: 850 }]
        shipments: [{ status: delivered, daysAgo: 170 }]
    opens: |-
      Dear all,

      First I must say that the dahlias I had from you in spring were the talk of the street, although I lost two to slugs, which is hardly your fault. Encouraged by this I have ordered 100 tulips and 20 alliums. We are in zone 5 and the ground is like iron by the middle of November, and my nephew, who does the digging now that I have had my hip done, can only come on the 8th or the 15th. So I wondered if you could tell me whether they have been sent off yet.

      With best wishes,
      Winifred Oakshott
      Secretary, Larch Hollow Garden Club
    needs: [{ answer: order_status, orderId: '8804420016' }]
    replies:
      topic: 'Nothing has gone wrong, I only wondered when the bulbs will be posted.'
      order: 'The most recent, with the tulips. I have the planter already.'
    closes: 'That is most helpful. I will let my nephew know.'

  - name: named day delivery one day late
    orders:
      - id: '8804410457'
        status: DELIVERED
        items: [{ sku: FN-BS, name: Oak Counter Stool, quantity: 2, unitPrice: 12500 }]
        shippingFee: 2500
        shipments:
          [{ status: delivered, daysAgo: 6, carrier: DHL, trackingNumber: JD0146006893, promisedDaysAgo: 7 }]
    opens: |-
      Dear Sir or Madam,

      With reference to order 8804410457, I had opted for the chosen-day delivery at 25 dollars extra and took leave from office for the same. However the stools were delivered only on the next day. There is no complaint regarding the stools as such. Kindly do the needful and reverse the delivery charges.

      Thanks and regards,
      Sudhir Vaikunth
    needs: [{ reason: LATE_DELIVERY, orderId: '8804410457' }]

  - name: pasta machine found in the closet
    orders:
      - id: '#19604'
        status: DELIVERED
        items: [{ sku: KT-PM, name: Hand Crank Pasta Machine, quantity: 1, unitPrice: 6900 }]
        shipments: [{ status: delivered, daysAgo: 52 }]
      - id: '#20350'
        status: DELIVERED
        items: [{ sku: ST-VB, name: Vacuum Storage Bag Set, quantity: 2, unitPrice: 1900 }]
        shipments: [{ status: delivered, daysAgo: 7 }]
    opens: |-
      I know this is a long shot. I bought a pasta maker from you getting on for two months ago, then my dad went into the hospital and it got shoved in a closet and forgotten. (He's home now.) It is still sealed. Realistically I am never going to make pasta. Would you take it back and refund me?
    needs: [{ reason: CHANGED_MIND, orderId: '#19604', items: [{ sku: KT-PM, quantity: 1 }] }]
    replies:
      order: 'The older one, 19604'
      items: 'The pasta maker'
    closes: 'Thanks for looking into it either way.'

  - name: cancel the shelves that already shipped
    orders:
      - id: '8804419664'
        status: SHIPPED
        items: [{ sku: FN-LS, name: Bamboo Ladder Shelf, quantity: 2, unitPrice: 8400 }]
        shipments:
          [
            {
              status: in_transit,
              daysAgo: 1,
              carrier: UPS,
              trackingNumber: 1Z84E2W70391574458,
              promisedDaysAgo: -3,
            },
          ]
    opens: |-
      Cancel my order please, found the same shelves 30 dollars cheaper elsewhere.
    needs: [{ reason: CANCEL, orderId: '8804419664' }]

  - name: two day shipping took six
    orders:
      - id: '#20359'
        status: DELIVERED
        items: [{ sku: GD-FF, name: Frost Protection Fleece, quantity: 3, unitPrice: 1200 }]
        shippingFee: 1200
        shipments:
          [
            {
              status: delivered,
              daysAgo: 1,
              carrier: FedEx,
              trackingNumber: '774812207719',
              promisedDaysAgo: 5,
            },
          ]
      - id: '#20011'
        status: DELIVERED
        items: [{ sku: GD-ST, name: Seed Tray with Lid, quantity: 6, unitPrice: 500 }]
        shippingFee: 495
        shipments: [{ status: delivered, daysAgo: 24, promisedDaysAgo: 23 }]
    opens: |-
      since when is 6 days "2 day shipping"?? want the 12 bucks back
    needs: [{ reason: LATE_DELIVERY, orderId: '#20359' }]
    replies:
      topic: 'paid for express and it came late'
      order: 'the frost covers that came yesterday'
      wish: 'refund the shipping'

  - name: order number and question marks
    orders:
      - id: '#20461'
        status: SHIPPED
        items: [{ sku: ST-PB, name: Steel Pedal Bin 30 L, quantity: 1, unitPrice: 7400 }]
        shipments:
          [
            {
              status: in_transit,
              daysAgo: 5,
              carrier: UPS,
              trackingNumber: 1Z84E2W70391560442,
              promisedDaysAgo: 0,
            },
          ]
    opens: |-
      20461 ???
    needs: [{ answer: order_status, orderId: '#20461' }]
    replies:
      topic: 'when is it comming'
      order: '20461'

  - name: bird feeder stuck for three weeks
    orders:
      - id: '8804388120'
        status: SHIPPED
        items: [{ sku: GD-BF, name: Squirrel Proof Bird Feeder, quantity: 1, unitPrice: 3600 }]
        shipments:
          [
            {
              status: in_transit,
              daysAgo: 24,
              carrier: USPS,
              trackingNumber: '9400111206214478701165',
              promisedDaysAgo: 18,
            },
          ]
    opens: |-
      bird feeder never came. tracking hasnt moved in 3 wks, its obviously gone. can i just get refunded
    needs: [{ reason: NOT_RECEIVED, orderId: '8804388120' }]

  - name: thanks for the apple tree
    orders:
      - id: '#16902'
        status: DELIVERED
        items: [{ sku: PL-AT, name: Dwarf Apple Tree Bare Root, quantity: 1, unitPrice: 4800 }]
        shipments: [{ status: delivered, daysAgo: 210 }]
      - id: '#16955'
        status: DELIVERED
        items: [{ sku: GD-TS, name: Tree Stake and Tie Kit, quantity: 1, unitPrice: 1200 }]
        shipments: [{ status: delivered, daysAgo: 205 }]
    opens: |-
      Dear friends,

      When your apple tree arrived in the spring I confess I thought you had sent me a dead stick. We planted it anyway, where our old dog used to lie, and it is now taller than my granddaughter and covered in leaves. I thought you might like to hear something other than complaints for once.

      Warmly,
      Ignatius Bellweather
    needs: []

  - name: mixer too tall for the cabinets
    orders:
      - id: '8804409931'
        status: DELIVERED
        items: [{ sku: AP-SM, name: Tilt Head Stand Mixer Cream, quantity: 1, unitPrice: 28900 }]
        shipments: [{ status: delivered, daysAgo: 9 }]
      - id: '8804377265'
        status: DELIVERED
        items: [{ sku: BK-MB, name: Nesting Mixing Bowl Set, quantity: 1, unitPrice: 3800 }]
        shipments: [{ status: delivered, daysAgo: 27 }]
    opens: |-
      Hello,

      I would like to return the mixer from order 8804409931. I have 14 inches under my wall cabinets and it needs about 17 with the head up. My own fault for not measuring. It has never been plugged in and I have all the packaging.

      Regards,
      Tobias Wrenfield

      Tobias Wrenfield | Senior Estimator | Wrenfield & Daughter Roofing
      tobias@example.com
    needs: [{ reason: CHANGED_MIND, orderId: '8804409931', items: [{ sku: AP-SM, quantity: 1 }] }]
    accepts: 'That is acceptable. Please proceed.'

  - name: chair gave way under her father
    orders:
      - id: '#20109'
        status: DELIVERED
        items: [{ sku: GF-DC, name: Canvas Deck Chair, quantity: 4, unitPrice: 5900 }]
        shipments: [{ status: delivered, daysAgo: 20 }]
      - id: '#20110'
        status: DELIVERED
        items: [{ sku: GF-OC, name: Outdoor Cushion Ochre, quantity: 4, unitPrice: 2100 }]
        shipments: [{ status: delivered, daysAgo: 20 }]
    opens: |-
      Hello,

      We bought four deck chairs a few weeks ago and had been very pleased with them. On Sunday we had my parents over for lunch, and when my father sat down the back bar slipped out of its notch and the whole thing folded up with his hand in it. He has had five stitches and they are x-raying the finger again later this week. He says not to make a fuss. I'm not sure what I'm asking really, but should we be using the other three?

      Rosalind Ketteridge
    needs: [{ person: "deck chair collapsed and injured her father's hand", urgent: true }]

  - name: got the same kettle as a present
    orders:
      - id: '8804412208'
        status: DELIVERED
        items: [{ sku: AP-GK, name: Gooseneck Electric Kettle, quantity: 1, unitPrice: 8500 }]
        shipments: [{ status: delivered, daysAgo: 8 }]
      - id: '8804420377'
        status: PROCESSING
        items: [{ sku: CF-FL, name: Paper Coffee Filters Pack of 100, quantity: 3, unitPrice: 700 }]
    opens: |-
      So my sister got me the exact same kettle for my birthday 🙃 and nobody needs two. The one I bought is unopened, what do I need to do to get my $85 back
    needs: [{ reason: CHANGED_MIND, orderId: '8804412208', items: [{ sku: AP-GK, quantity: 1 }] }]
    accepts: 'yep go for it'

  - name: cracked planter and where is the bench
    orders:
      - id: '8804414061'
        status: DELIVERED
        items: [{ sku: PT-GB, name: Glazed Planter Cobalt Large, quantity: 3, unitPrice: 4500 }]
        shipments: [{ status: delivered, daysAgo: 2 }]
      - id: '8804416738'
        status: SHIPPED
        items: [{ sku: GF-BN, name: Teak Two Seat Bench, quantity: 1, unitPrice: 32900 }]
        shipments:
          [
            {
              status: in_transit,
              daysAgo: 3,
              carrier: FedEx,
              trackingNumber: '774828840015',
              promisedDaysAgo: -4,
            },
          ]
    opens: |-
      Hi, one of the three blue pots came cracked from rim to base, so I'd like that one refunded. Also while I have you, any news on when the bench is arriving? That was a separate order.
      Thanks - Lorcan
    needs:
      - { reason: DEFECTIVE, orderId: '8804414061', items: [{ sku: PT-GB, quantity: 1 }] }
      - { answer: order_status, orderId: '8804416738' }
    accepts: 'Yes go ahead with that'
    closes: 'Grand, thanks for your help'

  - name: toaster does one side
    orders:
      - id: '8804401176'
        status: DELIVERED
        items: [{ sku: AP-T2, name: Two Slot Toaster Sage, quantity: 1, unitPrice: 5900 }]
        shipments: [{ status: delivered, daysAgo: 10 }]
    opens: |-
      toaster only does one side of the bread. been like it since day 1. want my money back
    needs: [{ reason: DEFECTIVE, orderId: '8804401176', items: [{ sku: AP-T2, quantity: 1 }] }]

  - name: bank app shows the hammock twice
    orders:
      - id: '8804420541'
        status: PROCESSING
        items: [{ sku: GF-HM, name: Striped Cotton Hammock, quantity: 1, unitPrice: 7200 }]
        timesCharged: 1
    opens: |-
      u took 72 out twice for the hammock?? ones greyed out in my bank app but still. rent is due i need that back
    needs: [{ reason: DUPLICATE_CHARGE, orderId: '8804420541' }]

  - name: french about a tablecloth
    orders:
      - id: '#20476'
        status: SHIPPED
        items:
          [
            { sku: TX-TC, name: Linen Tablecloth Natural, quantity: 1, unitPrice: 8900 },
            { sku: TX-NP, name: Linen Napkin, quantity: 8, unitPrice: 900 },
          ]
        shipments:
          [
            {
              status: in_transit,
              daysAgo: 6,
              carrier: DHL,
              trackingNumber: JD0146007412,
              promisedDaysAgo: -1,
            },
          ]
    opens: |-
      Bonjour,
      J'ai commandé une nappe et huit serviettes la semaine dernière et je n'ai toujours rien reçu. Pourriez-vous me dire où en est le colis ?
      Cordialement,
      Gaëtan Villeroux
    needs: [{ person: 'writes in French, asks where the parcel is' }]

  - name: two wine glasses in pieces
    orders:
      - id: '#20429'
        status: DELIVERED
        items:
          [
            { sku: GW-RW, name: Ribbed Wine Glass, quantity: 8, unitPrice: 1100 },
            { sku: GW-CF, name: Ribbed Carafe, quantity: 1, unitPrice: 2900 },
          ]
        shipments: [{ status: delivered, daysAgo: 1 }]
    opens: |-
      Box was tinkling when the driver handed it over. 2 of the 8 glasses snapped at the stem. Other 6 and the carafe are ok and nobody got cut. Can you refund the two?
    needs: [{ reason: DEFECTIVE, orderId: '#20429', items: [{ sku: GW-RW, quantity: 2 }] }]
    accepts: 'That works, thanks'

  - name: spanish about a dented paella pan
    orders:
      - id: ORD-61302
        status: DELIVERED
        items: [{ sku: CK-PP, name: Paella Pan 15 in, quantity: 1, unitPrice: 4200 }]
        shipments: [{ status: delivered, daysAgo: 1 }]
    opens: |-
      Buenas tardes, ayer me llegó la paellera del pedido ORD-61302 y viene abollada, no asienta bien en la cocina. ¿Me la pueden cambiar por otra? Gracias, Maribel
    needs: [{ person: 'writes in Spanish, wants a dented pan exchanged' }]
    replies:
      topic: 'Perdón, no hablo inglés. La paellera llegó abollada.'
      wish: 'Que me manden otra, por favor'
    closes: 'Muchas gracias'

  - name: blender smoked and scorched the counter
    orders:
      - id: ORD-60774
        status: DELIVERED
        items: [{ sku: AP-BL, name: High Speed Blender, quantity: 1, unitPrice: 11900 }]
        shipments: [{ status: delivered, daysAgo: 12 }]
    opens: |-
      Was making a smoothie this morning and the base started sparking, then black smoke came out the back. Yanked the plug and put it out on the deck. There's a scorch mark on my counter and the whole kitchen stinks. Third time using it. My kids were sitting right there. I want a refund obviously but somebody needs to look at these
    needs: [{ person: 'blender sparked and smoked, counter scorched', urgent: true }]
    replies:
      topic: 'Your blender nearly set my kitchen on fire'
      wish: 'Someone to call me today'

  - name: meant two trellis panels not twenty
    orders:
      - id: '8804420790'
        status: PROCESSING
        items:
          [
            { sku: GD-TL, name: Willow Trellis Panel, quantity: 20, unitPrice: 1900 },
            { sku: GD-TW, name: Jute Twine, quantity: 1, unitPrice: 500 },
          ]
      - id: '8804402354'
        status: DELIVERED
        items: [{ sku: PL-CL, name: Clematis Montana 3 L Pot, quantity: 2, unitPrice: 2200 }]
        shipments: [{ status: delivered, daysAgo: 11 }]
    opens: |-
      just saw the total and nearly fell over. i wanted 2 trellises not 20!! can u change the qty before it ships
    needs: [{ person: 'reduce a quantity on an unshipped order' }]
    closes: 'ok pls hurry, thank u'

  - name: has the vase return reached you
    orders:
      - id: '#20148'
        status: DELIVERED
        items:
          [
            { sku: DC-VS, name: Fluted Glass Vase Amber, quantity: 2, unitPrice: 3200 },
            { sku: DC-FE, name: Faux Eucalyptus Stem, quantity: 6, unitPrice: 600 },
          ]
        shipments: [{ status: delivered, daysAgo: 17 }]
    earlier:
      [
        {
          reason: CHANGED_MIND,
          orderId: '#20148',
          items: [{ sku: DC-VS, quantity: 1 }],
          goodsReturned: false,
        },
      ]
    opens: |-
      Hiya, dropped this off a few days ago, just wondering if it's reached you yet? Wrapped it in about a mile of bubble wrap!

      > Your return for order #20148 has been approved.
      > 1 x Fluted Glass Vase Amber
      > We will issue your refund once the item is back with us.
    needs: [{ answer: refund_status, orderId: '#20148' }]
    closes: 'No worries, thanks for checking!'
