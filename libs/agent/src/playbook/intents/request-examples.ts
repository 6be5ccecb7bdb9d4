// Model-written training sentences, in the notation of claim-examples.ts.

export const REQUEST_EXAMPLES = {
  order_status: `where is my order now | where is my _ | where are my _ | where's the parcel
    | where is order 0 | wheres my stuff | any news on my package | track my _
    | I would like to track the order 0 | help me with tracking my purchase | tracking number please
    | can I have tracking for my shipment | locate my package | what is the status of the _
    | check the status of my purchase 0 | give me an update on my delivery | what is happening with my order
    | has my _ shipped | has it been sent yet | is my order on its way | did you dispatch the order
    | when will you ship it | was my package delivered yet | has my parcel arrived | when will my _ arrive
    | when is the delivery coming | when do I get my order | how soon can I expect the item
    | how long until my package gets here | what is the eta of order 0
    | show me the expected arrival of my purchase | I am still waiting for my order
    | see when the product is going to come | what day will it be delivered | will the parcel be here by _
    | find my order for me | I want to locate order 0 | what is the estimated arrival time for my order
    | update me on my order | I don't know how to check where my order is | I can't see the status of order 0
    | where can I see the eta of my purchase 0 | I need to see the current status of my order
    | estimated time of arrival for the parcel | the tracking has not moved | are there any updates on my order | is the _ on the way
    | how do I check the eta of my _ order | tell me the status of my _ order`,

  refund_status: `where is my refund now | where's my money | where is the refund for the _
    | what is the status of the reimbursement | track the refund | any news on my refund
    | is there an update on the compensation | has my refund been processed | was the refund sent
    | did you refund me yet | check on my refund | when will the money be back on my card
    | how long until my refund arrives | why is my refund taking so long | my refund is late
    | I am still waiting for my refund | I am waiting on a rebate of 0 dollars | I am expecting a refund of 0
    | I expect a reimbursement | waiting for restitution | my refund has not arrived
    | I haven't received the refund | I never got my refund | I didn't get my money back yet
    | the refund is not showing on my statement | I can't see the refund in my account | I don't see a refund
    | my refund is missing | the refund is still pending | the refund did not go through
    | I was promised a refund last week | I asked for a refund 0 days ago | I already requested a refund
    | the refund doesn't appear | is anything wrong with my refund | I'm waiting for my reimbursement
    | I can't find the refund anywhere | I was supposed to be refunded
    | the refund has not shown up on my card | what is the current status of my compensation
    | I returned it and have not received the money | is there anything new about the refund
    | why is there no refund on my account yet
    | refund not yet received | still no sign of the refund | the refund is not in my bank | I haven't had the money back
    | when do I get the money back | have you received my return | did you get the _ I returned
    | I returned the _ weeks ago | I have heard nothing about my return | I want to see the status of my rebate`,

  refund: `refund | refund my order | refund please | refund the _ | refund order 0
    | please refund me | I want a refund now | I would like a refund for my _ | I need my purchase refunded
    | can I have a refund | could you refund this item | how do I get this refunded
    | help me get a refund on something I bought | I demand a full refund | give me my money back
    | I want my money back now | how can I get my money back for the order | pay me back | reimburse me
    | I am requesting a reimbursement of 0 dollars | I want compensation | return my money
    | I would like to request a refund | issue a refund to my card | how can I obtain a refund
    | I need help getting my money back | I am trying to get reimbursed | where do I apply for compensation
    | I don't know how to request a refund | is it possible to get a refund for this
    | I want to receive a rebate of 0 dollars | I ask for restitution of my money | I need to get a refund`,

  problem: `there is a problem with my order | I have an issue with the _
    | something is wrong with my order | something's wrong with the _ | problem with order 0
    | I need help with my order | I have trouble with my delivery | my order went wrong
    | I am unhappy with my purchase | I want to complain about my order | there is an issue with the parcel
    | my order is not right | you messed up my order | why was my order cancelled
    | my order has been canceled without notice | you cancelled my order`,

  billing: `something's wrong with my bill | my bill looks wrong | there is a mistake on my invoice
    | the charges on my statement look off | I was overcharged | you charged me too much
    | you took too much money | there is an extra charge on my card | my bill is too high
    | I see a strange charge from you | there is an error in my bill | I have a problem with my bill
    | billing issue | the amount charged is incorrect | my bill is not right | you billed me the wrong amount
    | an unexpected charge on my statement`,

  wrong_item: `you sent the wrong item | I received the wrong _ | wrong size was delivered
    | it came in the wrong colour | this is not what I ordered | I got a different product | the _ is fake
    | the product is counterfeit | it does not match the description | the item is not as described
    | I was sent a used _ | the box was empty | I got someone else's order
    | I received an incorrect product | but I received a _ instead | it is completely the wrong thing`,

  replacement: `I want a replacement | I would prefer a replacement | send me a replacement
    | a replacement instead | replacement please | can you replace it | just replace the _
    | I'd rather have a new one | send another one | can I exchange it | I want an exchange
    | swap it for a new one | I want one that works | I just need a working _ | please resend it`,

  person: `I want a person | I want a real person | human | human please | agent
    | a live agent please | operator | representative | manager | supervisor now | real person
    | get me a human | give me a person | I need a human being | let me speak to someone
    | can I talk to somebody | I would like to speak with a representative | put me through to your manager
    | transfer me to an agent | connect me with a member of staff | pass me to a colleague
    | hand this to a human | escalate this | how do I reach a person | help me contact an actual human
    | I am trying to chat with an operator | is there anyone I can talk to | is a human there
    | are there any real people | I need assistance contacting somebody | direct me to an assistant
    | I don't know how to speak to an agent | I can't reach a person | have someone call me
    | I don't want to talk to a bot | no more bots | stop the robot | I am done talking to a machine
    | I want a person to look at this | can a human review my case | let me talk to customer service
    | get me customer support | I want to contact your support team | I want your supervisor
    | I need an advisor | I demand an employee | help me talk to an agent
    | I would like help speaking with a person | I need somebody
    | how can I get to an agent | I want an agent | I need someone | customer service
    | customer support please | some help chatting with a _ agent`,
};
