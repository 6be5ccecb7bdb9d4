// Model-written training sentences, in the notation of claim-examples.ts. Most are near misses of a claim or a request.

export const OTHER_EXAMPLES = `_ | _ _ | _ _ _ | 0 | the _ | my _ | about the _ | it is the _ | order 0 | my order
    | the order number is 0 | regarding my order 0 | all of it | the first one | hello | hi there
    | good morning | thank you so much | bye | hmm | not sure | I meant the _ | that is too little | go ahead
    | it is | help | can you help me | I need help | please fix this | what can I do | why
    | I want to know why | this is unacceptable | I am very upset | I am not happy | I ordered a _
    | I bought a _ last week | I paid for express | I paid 0 for it | I received my _ today
    | it arrived yesterday | the _ are not broken | it isn't damaged | nothing is broken
    | it is not defective | it works fine | the _ is working now | I love the _ | everything is fine
    | no problem with my order | it was not late | it arrived on time | it came early | it is not lost
    | I found the parcel | it fits well | my refund arrived | thanks for the refund | I got my money back
    | I was not charged twice | I was only charged once | there is no duplicate charge
    | nothing is wrong with my bill | my bill is fine | I ordered twice | I called twice | I asked two times
    | I charged the battery twice | I tried it several times | I need a duplicate receipt
    | send a copy of my invoice | double check my address | do you sell a double _ | I changed my card twice
    | do not cancel my order | I don't want to cancel | I don't want a refund | I do not want to return it
    | I want to keep it | I don't need a person | no need for an agent | I don't want a replacement
    | cancel my newsletter | stop the newsletter subscription | unsubscribe me from your emails
    | how do I cancel my account | delete my account | close my profile | cancel my membership
    | I want to cancel my subscription | cancel my _ appointment | cancel my flight | cancel the reservation
    | cancel my alarm | cancel my card | cancel the meeting | sign me up for the mailing list
    | what is your refund policy | tell me about the return policy | what is the cancellation policy
    | is there a cancellation fee | do you offer refunds | do you have a money back guarantee
    | in which cases do you give a refund | under what circumstances can I ask for my money back
    | in what situations are customers reimbursed | are _ refundable | how do refunds work
    | how long do refunds usually take | how many days do I have for returns | do you accept returns
    | what happens if it arrives broken | what if my parcel is late | what if I am charged twice
    | what does the warranty cover | what are the delivery options | do you ship to _ | how much is shipping
    | which payment methods do you accept | can I pay with _ | is there a charge for delivery
    | I can't pay online | my card was declined | the checkout is not working
    | I want to report trouble making a payment | I get an error with payments | help with a payment problem
    | your website is broken | the app doesn't work | the link is dead | my coupon is not working
    | I lost my password | I forgot my pin | reset my password | I can't log in | recover my user account
    | I never got the email | I did not receive the code | I lost my card | my card doesn't work at the atm
    | open a new account | create an account for my _ | what is the exchange rate | verify my identity
    | change my order | I want to add an item to order 0 | remove an item from my purchase
    | edit my purchase 0 | modify the order | correct something in order 0 | update my order
    | switch a product in order 0 | I want to swap an article of my purchase 0 | delete an item from order 0
    | I don't know how to change something in my order | I can't edit order 0 | please process my order
    | change my shipping address | I gave the wrong address | there is a problem updating my delivery address
    | I want to place an order | order me a _ | I want to buy a _ | is the _ in stock | does it come in _
    | why doesn't the _ come in other sizes | the _ don't come in _ | I want to leave a review
    | how do I file a complaint against your company | I want to make a consumer claim | lodge a reclamation
    | what are your opening hours | what time is customer service open | a person delivered it
    | the delivery person was rude | someone left it at the door | somebody signed for it
    | I am a patient person | it is a gift for someone | I talked to an agent yesterday
    | your agent told me to wait | the representative said so | I spoke to a manager before
    | this is the store manager | I am the manager | can I collect it in person
    | a person at the depot has it | human error | what is the weather in _ | who is _ _ | who won the _
    | where is _ | where is the nearest _ | when is _ | when was _ born | how do I _ a _
    | how many _ are in a _ | what is the _ of _ | tell me a joke | play some music
    | how long does it take to _ | what time is it | how much is a _ | why is the _ _ | can you _ my _
    | I want to _ | I need a _ | is _ _ | show me the news | I am late for work | sorry for the late reply
    | how late are you open | my train is delayed | I am lost | we lost the game | my heart is broken
    | I broke my leg | my _ has cancer | I am broke | my dog died | how do I fix a broken _ | is _ dead | who broke the record
    | I don't work on _ | when does _ return | my tax return | pay my electric bill | how do I track my steps
    | the status of my flight
    | I was talking to your agent on _ | I have been speaking with a representative | my payment failed several times
    | the payment keeps failing | repeated failures at checkout | I attempted to pay many times
    | let me think about it first
    | stop | stop that | please stop talking | never mind | forget that command | cancel my timer | go back
    | cancel the transfer | cancel a payment to _ | can I cancel a transaction | cancel the premium plan
    | end my contract | cancel my booking | cancel the ticket | I want to withdraw cash | my deposit is pending
    | is there a penalty for cancelling | how long do I have to cancel | what is the deadline
    | my top up was rejected | the withdrawal was denied | my card was refused twice | my transfer is late
    | can I make multiple payments | can I split the payment | do you take several cards
    | how many times can I pay | is the charge the same abroad | repeat that | repeat my last order
    | I checked twice | I contacted you many times | I paid my rent | the rate is wrong | why is there a fee
    | delivery costs too much | it is too expensive | is there a discount | the price is too high
    | that doesn't work for me | that did not help | I don't like your answer | the site is down
    | I can't sign up | does it work with _ | will it break | pardon | please reply
    | send me the confirmation | I need a receipt | I chose a size | I selected an address | I entered my number
    | I picked that one | who was shot dead in _ | the button is _
    | show my last payments | I have payments coming up | I don't recognise these transactions | those are not mine
    | stop my standing order | set up a direct debit | my shopping list | it charges faster | undo that
    | it finally came | the _ came today | my _ came this morning | the _ finally arrived | I opened the box
    | it came in a box | the _ came with a _ | it arrived in a large _`;
