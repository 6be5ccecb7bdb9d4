// Model-written training sentences, separated by "|". "_" stands for a word the classifier has not seen, and "0" for a number.

export const CLAIM_EXAMPLES = {
  DEFECTIVE: `it is broken | broken | my _ is broken | the _ are broken | order 0 is broken
    | the _ arrived broken | it broke after a day | the _ broke | the _ is dead | the left one is dead
    | they are really dead | dead on arrival | it died after 0 days | the _ died | the _ is defective
    | defective | there is a defect in the _ | you sent a faulty _ | faulty | the _ is faulty
    | it has a fault | the _ _ arrived damaged | damaged | order 0 is damaged | my parcel came with damage
    | I received a damaged _ | the goods were damaged in transit | a _ is cracked | two of the _ are cracked
    | the _ came cracked 0 days ago | there is a crack in the screen | the _ was smashed
    | it came shattered | the _ is torn | the _ has a tear | the seam ripped | the _ is ripped
    | it has a hole in it | the _ is dented | a big dent on the side | the _ arrived scratched
    | scratches all over it | the _ is chipped | the _ is bent | the _ was crushed | it is stained
    | the handle snapped off | the _ leaks | it is leaking | the _ malfunctions | it is malfunctioning
    | it does not work | the _ doesn't work | my _ don't work | not working | the _ isn't working properly
    | it never worked | it didn't even work | the _ stopped working | it quit working | they no longer work
    | it won't turn on | the _ does not switch on | it will not power up | it won't start | it won't charge
    | the battery is not charging | it doesn't hold a charge | I charged it twice and it is still dead
    | there is no sound | no sound from the right side | they won't pair | it won't connect
    | it keeps cutting out | it keeps shutting off | the screen flickers | the buttons do not respond
    | it overheats | it makes a _ noise | the zip is stuck | it fell apart | the _ is falling apart
    | it came in pieces | came with broken pieces | some pieces are missing | it has missing parts
    | the product is unusable | it is not functioning | the _ stopped charging | the food was spoiled
    | I can't get it to work | the item I got is broken | refund my broken _
    | I want a refund for the damaged _ | I want to return the defective _
    | the _ I ordered last week was delivered cracked | mine stopped working yesterday
    | they stopped charging | it has stopped turning on | my _ stopped playing
    | the _ will not turn on | it doesn't turn on
    | it keeps disconnecting | the _ keeps freezing | there is a buzzing noise | the _ rattles and crackles
    | smoke came out of the _ | it is smoking | the motor does not spin | the _ has packed up | it was in bits`,

  NOT_RECEIVED: `it never arrived | my order never came | the _ never arrived | I never received my _
    | I never got the parcel | never got it | the _ never turned up | it never showed up
    | the package hasn't shown up | it has not turned up | not received | order 0 not delivered
    | I have not received order 0 | I still haven't received the _ | I haven't got my _
    | I didn't receive the item | I did not get my delivery | my _ hasn't arrived | it still has not arrived
    | the _ didn't arrive | the _ did not come | it has not come yet | nothing arrived | nothing ever came
    | it was never delivered | my parcel is lost | the carrier lost my _ | lost in the post
    | it got lost in transit | tracking says lost | my package is missing | the shipment went missing
    | the parcel was stolen | it says delivered but I do not have it | no sign of my parcel
    | you shipped a replacement that never turned up | the replacement never came | the replacement got lost
    | I have not had the replacement | refund the _ that never arrived | I paid and received nothing
    | my order has not been delivered | the package disappeared
    | an order that I have not received | I did not get it | it shows delivered but I didn't get anything
    | the _ is still not here | my parcel isn't here`,

  LATE_DELIVERY: `it was late | late | my parcel came late | the _ arrived late | the _ came two days late
    | order 0 was 0 days late | late delivery | my order is late | the delivery was delayed | my _ is delayed
    | there was a long delay in shipping | the shipment is overdue | it did not arrive on time
    | the _ was not on time | it wasn't delivered on time | it came after the promised date
    | you missed the delivery date | express shipping took a week | next day delivery took 0 days
    | it arrived a day later than promised | it took far too long to arrive | I want the delivery fee back
    | refund the express fee | please refund my shipping fee for the delay | it showed up too late
    | delivered past the guaranteed date | order 0 is _ delayed | what is the reason for the delay
    | it turned up 0 days after the promised day`,

  DUPLICATE_CHARGE: `you charged me twice | charged twice | you billed me 0 twice yesterday
    | I have been billed twice for order 0 | my card was debited twice | why did you charge my card twice
    | how come I got charged two times | I paid twice for the _ | I seem to have paid 0 times
    | you took the money twice | the payment went through twice | the same amount was taken twice
    | money was deducted twice from my account | one purchase is listed twice on my statement
    | the transaction appears twice | it shows twice on my bank statement | that charge came out twice
    | the _ was charged to me twice at _ | double charge | you double billed me
    | I got double charged for my _ | there is a double payment on my card | you charged me double
    | the charge was doubled | duplicate charge on my card | please refund the duplicate transaction
    | my payment got duplicated | remove the duplicated charge | what do I do about a duplicate charge
    | how do I get a double charge reversed | can you check if I was charged twice
    | there is a duplicate on my bill | I see two identical charges | there are two charges for one order
    | two payments were taken for the same thing | I have 0 charges for a single purchase
    | two of the same payment on my statement | why are there two transactions for the same amount
    | my statement lists the same charge two times | you billed me more than once
    | one payment appears more than once | the same transaction was processed more than one time
    | I was billed multiple times | there are multiple charges for the same item
    | multiple payments for one purchase | a charge appears several times | you took the payment many times
    | I was charged three times | I have a repeated charge | the transaction was repeated
    | there is a repeat payment | you charged me again for the same order | I was charged a second time
    | there is a second charge for the same _ | refund the second payment
    | I only bought one but paid for it twice | the same charge keeps showing up
    | an extra identical charge is on my account | I see the same payment again
    | I was charged a few times for one _ | a payment is showing multiple times
    | why was my card charged twice | I made one payment and it is there twice
    | the transaction is listed several times
    | you took 0 from my bank twice | my credit card was hit twice | you ran the card two times
    | I accidentally paid you twice | I paid again and both payments went through | I was debited thrice
    | my bank shows two separate withdrawals | two debits for a single order | I got two bills for one order
    | I have two pending charges from your store | there is a duplicate 0 on my credit card
    | you billed me again for something I had paid | I was billed 0 and then another 0
    | it should be one payment but I see two | too many charges for one order | both charges were taken
    | the total was withdrawn twice | duplicate billing | there are two deductions | two identical amounts
    | there's a duplicate in my payments | it showed up twice on my card | why are you charging me again
    | the payment shows over and over | I was billed on two separate times
    | dupe payment | refund the duplicate one | the order went through twice | there are 0 separate charges
    | you charged for two instead of one | both were charged to me | my visa has a duplicate | paypal took it twice`,

  CANCEL: `cancel | cancel it | please cancel my order | cancel the _ | cancel the _ order
    | kindly cancel order number 0 | cancel 0 | cancel my purchase please | I want to cancel
    | I would like to cancel the order I just placed | I need order 0 cancelled | can you cancel my _
    | could you cancel this purchase for me | how do I go about cancelling my order
    | is it too late to cancel the _ | help with cancelling an order please
    | I am trying to cancel my purchase 0 | I have trouble canceling my order
    | there is a problem when I cancel the purchase | I can't cancel my order
    | I don't know how to cancel this order | a question about cancelling my order 0
    | where do I go to cancel a purchase | I request cancellation of order 0
    | I need assistance with a cancellation | I ordered the _ by mistake | I placed that order by accident
    | stop my order | do not ship my order | please don't send the _ | call off the order | withdraw my order
    | I can't afford order 0 | I can no longer afford the _ | I cannot afford this purchase anymore
    | I am no longer able to pay for my order 0 | I can't pay for the order 0 now | cancel before it ships
    | I bought the _ and want it canceled | cancel and refund | void the order | I do not want order 0
    | I don't want this purchase | cancel this product for me | I wish to cancel my item
    | how can I cancel the product | tell me how I cancel my order
    | cancellation of my order | order cancelation please | I want my order to be cancelled | just cancel it then
    | stop the shipment | stop this shipment now | cancel my delivery | put a stop to this purchase | abort the order | revoke my order | scrap the order
    | terminate this order | halt my order | undo my purchase | annul the order | delete this order
    | do not process the order | I won't go ahead with the purchase | I no longer need my order
    | I no longer wish to get the order | I don't want the order anymore | I accidentally placed an order
    | I mistakenly ordered the _ | I would rather cancel | I decided to cancel | is it possible to still cancel
    | retract the order | discontinue this order | let me back out of the order | cancel everything I ordered
    | the order needs to be cancelled`,

  CHANGED_MIND: `I changed my mind | changed my mind about the _ | I have had a change of heart
    | I no longer need the _ | I no longer want it | I don't need it anymore | I don't want the _ any more
    | it doesn't fit | the _ do not fit me | the _ is too small | it is too big | too large for me
    | they are too tight | I want to return the _ | return | I would like to return order 0
    | can I return my _ | how do I return this item | please start a return | I am returning it
    | I want to send it back | can I send the _ back | take it back | I don't like it
    | I do not like the colour | it is not for me | I found it cheaper elsewhere | unwanted gift
    | I no longer want the _ | I no longer want them | I just don't like the _ | I don't like them`,
};
