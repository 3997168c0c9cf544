openapi: 3.1.0
info:
  title: Oracle's Brain
  version: "3"
  description: >
    Plain HTTP on loopback, and TLS on every other address. A token belongs to one wearer and
    reaches only that wearer's data. `x-role` names the only kind of device that may call an
    operation. A body is JSON of at most 1 MiB and 200 levels, and no value is converted to fit.
    One marked `x-live` is put to the running hub, and the Brain stores neither it nor the answer:
    503 if the hub is away, 409 if it refuses, and 504 if it has not answered in 10 s, when it may
    still have acted.


    Every response, and every request from a hub, has the headers X-DreamLayer-Version and
    X-DreamLayer-Oldest-Version: the sender's version of the wire, and the oldest that it works
    with. A missing one means 1. If either side is older than the other's oldest, a hub gets 426,
    at pairing and on the WebSocket too. Phones and scripts need send neither.
servers:
  - url: http://127.0.0.1:7777
security:
  - token: []
  - bearer: []

paths:
  /healthz:
    get:
      summary: A sign of life
      security: []
      responses:
        "200":
          description: The Brain is up.
          content:
            application/json:
              schema: {type: object, required: [ok], properties: {ok: {const: true}}}
        default: {$ref: "#/components/responses/Error"}
  /:
    get:
      summary: The phone app
      security: []
      responses:
        "200": {description: The app's page., content: {text/html: {}}}
        "304": {description: It has not changed since the ETag given.}
        default: {$ref: "#/components/responses/Error"}
  /{file}:
    parameters:
      - {name: file, in: path, required: true, schema: {type: string}, example: index.html}
    get:
      summary: One of the phone app's files
      security: []
      responses:
        "200": {description: The file., content: {"*/*": {}}}
        "304": {description: It has not changed since the ETag given.}
        default: {$ref: "#/components/responses/Error"}
  /certificate: &certificate
    get:
      summary: The authority that a phone installs to trust the Brain
      description: 404 if the Brain serves a certificate named in its settings.
      security: []
      responses:
        "200": {description: PEM., content: {application/x-x509-ca-cert: {}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/certificate: *certificate

  /dreamlayer/pair:
    parameters: &versions
      - {$ref: "#/components/parameters/Version"}
      - {$ref: "#/components/parameters/OldestVersion"}
    post:
      summary: Exchange a pairing code for a token
      description: >
        401 for a code that is unknown, used or expired. 403 for one made for the other role,
        which stays usable, as it does after the 409 that a hub gets if the wearer has another,
        and after a 426.
        429 after 10 wrong codes in a minute from one address.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [code, role]
              properties:
                code: {type: string, maxLength: 2000, description: The code or its link.}
                role: {$ref: "#/components/schemas/Role"}
                name: {type: string, maxLength: 100}
                replace: {type: boolean, description: Revoke the wearer's other hub.}
                in_use: {type: boolean, description: "It holds a wearer's data, and so takes no other's code."}
                previous:
                  description: The SHA-256 of this hub's last token, if it is pairing again.
                  type: string
                  maxLength: 64
      responses:
        "200":
          description: The token is shown only this once.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [token, device, wearer, replaced]
                properties:
                  token: {type: string}
                  device: {type: string}
                  wearer: {type: string}
                  replaced: {type: boolean, description: Another hub was revoked for this one.}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/codes:
    post:
      summary: Make a pairing code, for another device of the caller's or for a new member
      description: 409 if `member` is one already.
      x-role: phone
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                member: {type: [string, "null"], maxLength: 100, description: Null for one's own.}
            example: {member: null}
      responses:
        "200":
          description: It works once.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [wearer, code, link, qr, expires_at]
                properties:
                  wearer: {type: string}
                  code: {type: string}
                  link: {type: string}
                  qr: {type: string, description: "The link as an SVG picture, in a `data:` URL."}
                  expires_at: {$ref: "#/components/schemas/Time"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/devices:
    get:
      summary: The wearer's devices
      responses:
        "200":
          description: Oldest first.
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties: {items: {type: array, items: {$ref: "#/components/schemas/Device"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/devices/{id}:
    parameters: [{$ref: "#/components/parameters/Id"}]
    delete:
      summary: Revoke a device, and end its open connections
      x-role: phone
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Error"}

  /dreamlayer/profile:
    get:
      summary: The mirror
      responses:
        "200": {$ref: "#/components/responses/Mirror"}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Replace the mirror
      description: Keeps the first 12 interests, 12 people and 40 preferences, and drops other keys.
      x-role: hub
      parameters: [{$ref: "#/components/parameters/Sequence"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name: {type: [string, "null"], maxLength: 2000}
                interests: {$ref: "#/components/schemas/Entries"}
                people: {$ref: "#/components/schemas/Entries"}
                preferences: {$ref: "#/components/schemas/Entries"}
                observations: {type: integer, minimum: 0, maximum: 9007199254740991}
                origins: {$ref: "#/components/schemas/Origins"}
            example: {name: Sam, preferences: [I prefer aisle seats], observations: 12}
      responses:
        "200": {$ref: "#/components/responses/Mirror"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/switches:
    post:
      summary: Replace the mirrored switches
      x-role: hub
      parameters: [{$ref: "#/components/parameters/Sequence"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SwitchState"}
            example: {switches: {cloud: false, veil: false}, focus_until: "2027-03-02T09:25:00Z"}
      responses:
        "200":
          description: What is now mirrored.
          content: {application/json: {schema: {$ref: "#/components/schemas/SwitchState"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/state:
    get:
      summary: All that the phone app shows
      responses:
        "200":
          description: The wearer's state.
          content: {application/json: {schema: {$ref: "#/components/schemas/State"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/events:
    get:
      summary: The state, at once and after each change
      description: A comment line follows 15 s of quiet. It ends when the device is revoked.
      responses:
        "200":
          description: Each event's `data` is one State.
          content: {text/event-stream: {schema: {$ref: "#/components/schemas/State"}}}
        default: {$ref: "#/components/responses/Error"}

  /dreamlayer/replica:
    get:
      summary: How far the Brain's copy has got
      description: A hub compares it with its own record, to learn which of the two is behind.
      x-role: hub
      responses:
        "200":
          description: It holds none of the wearer's words.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [wearer, device, sequences, erasures, deleted, devices, doubted]
                properties:
                  wearer: {type: string}
                  device: {type: string}
                  sequences:
                    description: Of this hub's last push on each route.
                    type: object
                    additionalProperties: {type: integer}
                  erasures: {$ref: "#/components/schemas/Names", description: Orders carried out.}
                  deleted: {type: integer, description: How long the list of deletions is.}
                  devices: {$ref: "#/components/schemas/Names"}
                  doubted: {type: boolean, description: Devices wait for a hub to vouch for them.}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/replica/copy:
    get:
      summary: What fills a new, damaged or restored hub
      description: The exchanges come from `/dreamlayer/history/exchanges`.
      x-role: hub
      responses:
        "200":
          description: The copy.
          content:
            application/json:
              schema:
                type: object
                required: [profile, day, lists, sealed, facts, unlearned_at, learning]
                properties:
                  profile:
                    type: object
                    required: [name, interests, people, preferences, observations, origins]
                    properties: {origins: {$ref: "#/components/schemas/Origins"}}
                  day: {$ref: "#/components/schemas/DayMirror"}
                  lists: {$ref: "#/components/schemas/ListsMirror"}
                  sealed: {type: array, items: {$ref: "#/components/schemas/SealedCopy"}}
                  facts: {type: array, items: {$ref: "#/components/schemas/Fact"}}
                  unlearned_at: {$ref: "#/components/schemas/TimeOrNull"}
                  learning: {type: boolean}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/replica/reports:
    post:
      summary: Have the feed's threads reported to the hub again
      x-role: hub
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/replica/caught-up:
    post:
      summary: Say that a restored Brain has been sent everything again
      description: The doubted devices that are named are let in. The rest stay shut out.
      x-role: hub
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties: {devices: {$ref: "#/components/schemas/Names", maxItems: 10000}}
            example: {devices: []}
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/deletions:
    get:
      summary: The keys of all that was forgotten, oldest first
      x-role: hub
      parameters:
        - {name: after, in: query, description: How many to skip., schema: {type: integer, minimum: 0}}
      responses:
        "200":
          description: Up to 5,000.
          content:
            application/json:
              schema:
                type: object
                required: [keys]
                properties: {keys: {$ref: "#/components/schemas/Names"}}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Forget things for good
      description: >
        It may be sent twice, and is carried out whatever the switches show. What has one of these
        keys is never taken again. The body may be 64 MiB.
      x-role: hub
      parameters: [{$ref: "#/components/parameters/Sequence"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                keys: {$ref: "#/components/schemas/Names", maxItems: 5000}
                erasures: {type: array, maxItems: 200, items: {$ref: "#/components/schemas/Erasure"}}
            example: {keys: [e0]}
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/sealed:
    post:
      summary: Replace the sealed copy of notes and places
      description: One that has another `id` stays until it is deleted. The body may be 64 MiB.
      x-role: hub
      parameters: [{$ref: "#/components/parameters/Sequence"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SealedCopy"}
            example:
              id: 0123456789abcdef
              lock: 0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
              count: 0
              content: ""
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Error"}

  /dreamlayer/link:
    parameters: *versions
    get:
      summary: The hub's WebSocket
      description: >
        The Brain sends every pending request on connecting and whenever the list or the news
        change, and a ping after 15 s of quiet. It closes with 1008 on revocation and 1001
        when it stops.
      x-role: hub
      responses:
        "101":
          description: Each text message is one HubRequests.
          content: {application/json: {schema: {$ref: "#/components/schemas/HubRequests"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/requests:
    get:
      summary: The requests that wait for the hub
      description: A hub is also given the phone's live requests, and up to 20 of the home model's readings.
      responses:
        "200":
          description: Oldest first.
          content: {application/json: {schema: {$ref: "#/components/schemas/HubRequests"}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Ask something of the hub
      description: >
        A request for a switch replaces a pending one for that switch, and a repeated forget is
        not doubled. `erase` erases the Brain's side too. `clear_missed` drops the Brain's own
        notices at once, and `unlearn` its own copy. 429 when 500 of one type already wait.
      x-role: phone
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Action"}
            example: {type: set_switch, switch: captions, "on": true}
      responses:
        "202":
          description: Stored, and pending until the hub's receipt arrives.
          content: {application/json: {schema: {$ref: "#/components/schemas/HubRequest"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/requests/{id}:
    parameters: [{$ref: "#/components/parameters/Id"}]
    delete:
      summary: Withdraw a pending request, or dismiss a failed one
      description: 409 for a pending `unlearn`, which the Brain has already carried out on its side.
      x-role: phone
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/requests/{id}/receipt:
    parameters: [{$ref: "#/components/parameters/Id"}]
    post:
      summary: Say how a request went
      description: An unknown id is accepted. The body may be as large as 64 MiB.
      x-role: hub
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ok]
              properties:
                ok: {type: boolean}
                detail: {type: string, description: Why not. The first 500 characters are kept.}
                export: {type: [object, "null"], description: Passed on and never stored.}
            example: {ok: true}
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Error"}

  /dreamlayer/day:
    post:
      summary: Replace the mirror of the hub's day
      description: The body may be 16 MiB. Write-back and mail go on after the answer.
      x-role: hub
      parameters:
        - {$ref: "#/components/parameters/Sequence"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/DayMirror"}
            example:
              plans:
                - {id: p1, kind: reminder, title: call May, made: "2027-03-02T09:00:00Z"}
              deeds: {remind: 1}
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/news:
    get:
      summary: What the Brain has for the hub
      description: Events cover eight days from the midnight of `from`, which is now by default.
      x-role: hub
      parameters:
        - {$ref: "#/components/parameters/From"}
      responses:
        "200":
          description: The news.
          content: {application/json: {schema: {$ref: "#/components/schemas/News"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/entries:
    post:
      summary: The synced events and reminders of days that the hub does not hold
      description: Changes nothing.
      x-role: hub
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [start, end]
              properties:
                start: {$ref: "#/components/schemas/Time"}
                end: {$ref: "#/components/schemas/Time"}
            example: {start: "2027-06-01T00:00:00Z", end: "2027-06-03T00:00:00Z"}
      responses:
        "200":
          description: Only `entries`, `stale` and `calendars` are filled in.
          content: {application/json: {schema: {$ref: "#/components/schemas/News"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/notifications:
    post:
      summary: Add to what the wearer has missed
      description: 429 when 500 already wait.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Notification"}
            example: {text: The washing is done, source: Laundry}
      responses:
        "200":
          description: Stored.
          content: {application/json: {schema: {$ref: "#/components/schemas/Notice"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/sightings:
    post:
      summary: Tell the hub where a thing was seen
      description: Of those that wait for one thing, the newest stays. 429 when 500 things wait.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Sighting"}
            example: {thing: keys, place: on the hall table}
      responses:
        "202":
          description: Stored until the hub takes it.
          content: {application/json: {schema: {$ref: "#/components/schemas/HubRequest"}}}
        default: {$ref: "#/components/responses/Error"}

  /dreamlayer/sync:
    get:
      summary: How each source's last sync went
      responses:
        "200":
          description: The wearer's sources.
          content: {application/json: {schema: {$ref: "#/components/schemas/SyncStatus"}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Sync now
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SyncOrder"}
            example: {what: [calendar, reminders, contacts]}
      responses:
        "200":
          description: Finished, with any failures listed.
          content: {application/json: {schema: {$ref: "#/components/schemas/SyncReport"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/calendar/sync: &sync
    post:
      summary: Sync the sources of one kind
      description: 502 if one of them failed. Its old data is kept.
      responses:
        "200":
          description: Finished.
          content: {application/json: {schema: {$ref: "#/components/schemas/SyncResult"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/reminders/sync: *sync
  /dreamlayer/contacts/sync: *sync
  /dreamlayer/calendar:
    get:
      summary: Synced and spoken events, with repeats expanded
      description: By default, eight days from today. If `to` equals `from`, one day.
      parameters:
        - {$ref: "#/components/parameters/From"}
        - {$ref: "#/components/parameters/To"}
        - {$ref: "#/components/parameters/Zone"}
      responses:
        "200":
          description: In order of time.
          content: {application/json: {schema: {$ref: "#/components/schemas/Occurrences"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/reminders:
    get:
      summary: Synced and spoken reminders that are not done
      responses:
        "200":
          description: The spoken ones first.
          content: {application/json: {schema: {$ref: "#/components/schemas/Occurrences"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/contacts:
    get:
      summary: Synced contacts
      responses:
        "200":
          description: With their addresses and numbers.
          content: {application/json: {schema: {$ref: "#/components/schemas/People"}}}
        default: {$ref: "#/components/responses/Error"}

  /dreamlayer/today:
    get:
      summary: One day's brief and agenda, with what is missed and the messages
      parameters:
        - {$ref: "#/components/parameters/Date"}
        - {$ref: "#/components/parameters/Now"}
        - {$ref: "#/components/parameters/Zone"}
      responses:
        "200":
          description: The day.
          content: {application/json: {schema: {$ref: "#/components/schemas/Today"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/lists:
    get:
      summary: The lists, as the hub last pushed them
      responses:
        "200": {$ref: "#/components/responses/Lists"}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Replace the copy of the lists
      description: The to-do list is not among them, since it is in the day. The body may be 16 MiB.
      x-role: hub
      parameters: [{$ref: "#/components/parameters/Sequence"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ListsMirror"}
            example:
              items: [{id: a1, list: shopping, text: oat milk, at: "2027-03-02T09:00:00Z", source: s1}]
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/lists/changes:
    post:
      summary: Ask the hub to change lists
      description: >
        Each waits as a request, in order. It is safe to repeat, since the hub remembers the ids of
        its last 2,000. Any from before an erase are dropped. 409 under the Veil and in incognito,
        and 429 when 500 already wait.
      x-role: phone
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [erased, changes]
              properties:
                erased: {type: integer, minimum: 0, description: As it was when these were made.}
                changes: {type: array, maxItems: 200, items: {$ref: "#/components/schemas/ListChange"}}
            example: {erased: 0, changes: [{id: c1, list: shopping, change: add, item: a2, text: figs}]}
      responses:
        "202": {$ref: "#/components/responses/Lists"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/rewind:
    get:
      summary: One day's moments, from the hub
      description: Waits up to 10 s for a connected hub, and stores nothing.
      x-role: phone
      parameters:
        - {$ref: "#/components/parameters/Date"}
        - {$ref: "#/components/parameters/Now"}
        - {$ref: "#/components/parameters/Zone"}
      responses:
        "200":
          description: Newest first.
          content: {application/json: {schema: {$ref: "#/components/schemas/Rewind"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/saga:
    get:
      summary: Experience, level, rank and deeds
      responses:
        "200":
          description: The saga.
          content: {application/json: {schema: {$ref: "#/components/schemas/Saga"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/messages/{id}/approve:
    parameters: [{$ref: "#/components/parameters/MessageId"}]
    post:
      summary: Send a mail, or release a text to the phone
      description: A repeat sends nothing. 409 if it was discarded, or is not as the body says.
      x-role: phone
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Approval"}
            example: {address: null, text: On my way}
      responses:
        "200": {$ref: "#/components/responses/Message"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/messages/{id}/retry:
    parameters: [{$ref: "#/components/parameters/MessageId"}]
    post:
      summary: Send a mail that failed
      description: >
        A repeat sends nothing once it is going or has gone. 409 for any other message, and if it
        is not as the body says.
      x-role: phone
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Approval"}
            example: {address: null, text: On my way}
      responses:
        "200": {$ref: "#/components/responses/Message"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/messages/{id}/discard:
    parameters: [{$ref: "#/components/parameters/MessageId"}]
    post:
      summary: Never send it
      description: 409 once its words have left.
      x-role: phone
      responses:
        "200": {$ref: "#/components/responses/Message"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/messages/{id}/handed-over:
    parameters: [{$ref: "#/components/parameters/MessageId"}]
    post:
      summary: Note that an approved text was opened in the messaging app
      description: 409 for any other message.
      x-role: phone
      responses:
        "200": {$ref: "#/components/responses/Message"}
        default: {$ref: "#/components/responses/Error"}

  /dreamlayer/config:
    get:
      summary: The settings
      responses:
        "200": {$ref: "#/components/responses/Config"}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Change some settings
      description: The keys may also stand under `config`. Any other key must be as GET gives it.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Options"}
            example: {monthly_budget_usd: 5}
      responses:
        "200": {$ref: "#/components/responses/Config"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/brain/ask:
    post:
      summary: Ask a question
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [query]
              properties:
                query: {type: string, minLength: 1, maxLength: 2000}
                cloud:
                  type: [boolean, "null"]
                  description: A hub's own switch, in place of the mirror. Ignored from a phone.
                consented: {type: boolean, default: true, description: False keeps it at home.}
                personal: {type: boolean, default: false, description: True keeps it at home.}
            example: {query: "What is the capital of Peru?"}
      responses:
        "200":
          description: With `Accept` set to NDJSON, a line for each sentence and then the answer.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Answer"}}
            application/x-ndjson:
              schema:
                oneOf:
                  - $ref: "#/components/schemas/Sentence"
                  - $ref: "#/components/schemas/Answer"
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/folders:
    get:
      summary: How many files in the wearer's folders were read, and which were skipped
      responses:
        "200":
          description: The first 200 that were skipped, by name.
          content:
            application/json:
              schema:
                type: object
                required: [files, skipped, skipped_count]
                properties:
                  files: {type: integer}
                  skipped_count: {type: integer}
                  skipped:
                    type: array
                    items:
                      type: object
                      required: [file, reason]
                      properties: {file: {type: string}, reason: {type: string}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/model/choices:
    get:
      summary: The language models that the Brain could use at home
      description: It looks for Ollama and llama-server on its own machine, for up to 2 s.
      x-role: phone
      responses:
        "200":
          description: The best first.
          content:
            application/json:
              schema:
                type: object
                required: [items, servers, recommended]
                properties:
                  servers: {type: array, items: {enum: [ollama, llama-server]}}
                  recommended:
                    type: object
                    description: Among the items only if Ollama was found.
                    required: [name, note]
                    properties: {name: {type: string}, note: {type: string}}
                  items:
                    type: array
                    items:
                      type: object
                      additionalProperties: false
                      required: [id, name, runner, present, size, note, recommended, in_use]
                      properties:
                        id: {type: string}
                        name: {type: string}
                        runner:
                          enum: [ollama, llama-server, brain, server]
                          description: "`server` is any other that config.toml names."
                        present: {type: boolean, description: False if it has to be fetched.}
                        size: {type: [integer, "null"], description: In bytes.}
                        note: {type: string}
                        recommended: {type: boolean}
                        in_use: {type: boolean}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/model/setup:
    post:
      summary: Fetch a model, try it, and use it for the whole household
      description: >-
        `model.setup` in the state follows it. Nothing changes unless the model answers. It takes the
        place of a setup that is under way, unless that is of the same choice.
      x-role: phone
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [choice]
              properties:
                choice: {type: string, minLength: 1, maxLength: 1100, description: A choice's `id`.}
            example: {choice: "ollama:qwen3:4b-instruct"}
      responses:
        "202":
          description: Begun.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ModelSetup"}
        default: {$ref: "#/components/responses/Error"}
    delete:
      summary: Stop a setup, or dismiss its outcome
      x-role: phone
      responses:
        "200": {description: The model in use stays.}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/weather:
    post:
      summary: A forecast from Open-Meteo, for today and the next seven days
      description: >-
        The position is rounded to a tenth of a degree. Nothing is sent unless the wearer's `weather`
        switch is on, nor under the Veil or in incognito. Each request is listed by `egress`.
      x-role: hub
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [latitude, longitude]
              properties:
                latitude: {type: number, minimum: -90, maximum: 90}
                longitude: {type: number, minimum: -180, maximum: 180}
            example: {latitude: 53.8, longitude: -1.5}
      responses:
        "200":
          description: The forecast in metric measures, or why there is none.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [forecast, lack]
                properties:
                  lack: {enum: [switched_off, failed, null]}
                  forecast:
                    type: [object, "null"]
                    required: [hours, days]
                    properties:
                      hours:
                        type: array
                        items:
                          type: object
                          required: [start, celsius, code, millimetres, snow_cm, wind_kmh, chance,
                                     gusts_kmh, humidity, uv]
                          properties:
                            start: {$ref: "#/components/schemas/Time"}
                            code: {type: integer, description: The WMO's weather code.}
                          additionalProperties: {type: [number, "null"]}
                      days:
                        type: array
                        items:
                          type: object
                          required: [sunrise, sunset]
                          additionalProperties: {$ref: "#/components/schemas/Time"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/egress:
    get:
      summary: Every attempted cloud call and request for the weather, with the exact text sent
      responses:
        "200":
          description: Newest first.
          content:
            application/json:
              schema:
                type: object
                required: [items, month, budget_allows]
                properties:
                  budget_allows: {enum: [all, short, none], description: Which questions the rest of the budget could pay for.}
                  items: {type: array, items: {$ref: "#/components/schemas/Egress"}}
                  month:
                    type: object
                    required: [spent_usd, budget_usd, unpriced_calls]
                    properties:
                      spent_usd: {type: number}
                      budget_usd: {type: [number, "null"]}
                      unpriced_calls: {type: integer}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/history:
    get:
      summary: A page of the wearer's conversations, newest first
      x-role: phone
      parameters:
        - name: q
          in: query
          description: Every word must occur in the line or its reply. Case and accents are ignored.
          schema: {type: string, maxLength: 200}
        - {name: conversation, in: query, description: Only this one., schema: {type: string}}
        - {name: before, in: query, description: From the last page., schema: {type: string}}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 200, default: 50}}
      responses:
        "200":
          description: The page. `before` is null on the last.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [items, before]
                properties:
                  items: {$ref: "#/components/schemas/Exchanges"}
                  before: {type: [string, "null"]}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Add exchanges, close conversations and forget exchanges
      description: >
        It may be sent twice. An exchange that was forgotten is never taken again. 409 for
        exchanges while the mirrored switches show the Veil or incognito, though `forgotten` is
        still carried out. 429 past 1,000,000 exchanges. The body may be 64 MiB.
      x-role: hub
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                exchanges: {$ref: "#/components/schemas/Exchanges", maxItems: 200}
                closed: {type: array, maxItems: 200, items: {$ref: "#/components/schemas/Name"}}
                forgotten: {type: array, maxItems: 2000, items: {$ref: "#/components/schemas/Name"}}
            example:
              exchanges:
                - {id: e1, conversation: c1, at: "2027-03-02T09:00:00-05:00", tier: brain,
                   kind: ask, said: what causes the tides, reply: The pull of the Moon.}
              closed: [c1]
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/history/words:
    post:
      summary: The words in which notes were taught
      description: They are read from a connected hub, passed on and never stored.
      x-role: phone
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [exchanges]
              properties: {exchanges: {$ref: "#/components/schemas/Names", maxItems: 200}}
            example: {exchanges: [e1]}
      responses:
        "200":
          description: By exchange. One that the hub no longer holds is left out.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [words, note]
                properties:
                  words: {type: [object, "null"], additionalProperties: {type: string}}
                  note: {type: [string, "null"], description: Why `words` is null.}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/history/exchanges:
    get:
      summary: What was said to the wearer's hubs, for a new one
      description: 404 if `after` is not held.
      x-role: hub
      parameters:
        - {name: after, in: query, description: The last page's last id., schema: {type: string}}
      responses:
        "200":
          description: Up to 200, in the order that they arrived.
          content:
            application/json:
              schema:
                type: object
                required: [exchanges, more]
                properties: {exchanges: {$ref: "#/components/schemas/Exchanges"}, more: {type: boolean}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/history/conversations/{id}:
    parameters: [{$ref: "#/components/parameters/MessageId"}]
    delete:
      summary: Delete a conversation, and what was learned from it
      x-role: phone
      responses:
        "202":
          description: Gone from the Brain. The request for the hub cannot be withdrawn.
          content: {application/json: {schema: {$ref: "#/components/schemas/HubRequest"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/notes/search:
    post:
      summary: Notes and places, from the hub
      description: Of the sightings of one thing, only the last. 409 under the Veil and in incognito.
      x-role: phone
      x-live: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                q: {type: string, maxLength: 200, description: "Words, parts of words or synonyms."}
                only: {enum: [note, place, null]}
                limit: {type: integer, minimum: 1, maximum: 10000, default: 50}
            example: {q: locker}
      responses:
        "200":
          description: Newest first.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [items, more]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Note"}}
                  more: {type: boolean, description: Older ones match too.}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/notes/edit:
    post:
      summary: Reword a note or a place
      description: >
        The old words are forgotten, with the talk that taught or quoted them. It is safe to repeat.
        409 if the note now reads neither `was` nor `text`.
      x-role: phone
      x-live: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [id, was, text]
              properties:
                id: {$ref: "#/components/schemas/Name"}
                was: {type: string, maxLength: 8000}
                text: {type: string, maxLength: 2000}
            example: {id: 0123456789abcdef, was: my locker is 42, text: my locker is 24}
      responses:
        "200":
          description: As it now stands.
          content: {application/json: {schema: {$ref: "#/components/schemas/Note"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/talk:
    post:
      summary: Say a line to the Oracle, typed or recorded
      description: >
        It needs no wake phrase, and counts as the wearer's own. Neither the Brain nor the hub keeps
        a recording. It waits up to 110 s for the hub, and a wearer's fifth line at once gets 429.
        A recording that cannot be read, or that is longer than 120 s, gets 400.
      x-role: phone
      x-live: true
      parameters:
        - {name: aloud, in: query, schema: {const: "1"}, description: Also give `speech`.}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties: {text: {type: string, pattern: '\S', maxLength: 2000}}
            example: {text: set a timer for ten minutes}
          audio/*:
            schema: {description: "At most 32 MiB of WebM, MP4, Ogg, WAV or another common format."}
      responses:
        "200":
          description: The turn, as `oracle hear --json` prints it.
          content:
            application/json:
              schema:
                type: object
                required: [text, addressed, route, kind, args, reply, tier, sources, cards, spoken]
                properties:
                  text: {type: string}
                  addressed: {type: boolean}
                  reply: {type: [string, "null"]}
                  note: {type: string, description: "Why there is no reply: the Veil, or silence."}
                  speech: {$ref: "#/components/schemas/Speech"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/talk/speech:
    post:
      summary: Words in the Oracle's voice
      x-role: phone
      x-live: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: {type: string, minLength: 1, maxLength: 20000}
                goes_on: {type: boolean, description: The text is the `rest` of an earlier piece.}
            example: {text: Your tea is ready.}
      responses:
        "200":
          description: Their first piece.
          content: {application/json: {schema: {$ref: "#/components/schemas/Speech"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/talk/ready:
    post:
      summary: Have a hub with no sound card start to load its speech models
      x-role: phone
      x-live: true
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/recordings/{id}:
    parameters: [{$ref: "#/components/parameters/Id"}]
    get:
      summary: The recording of a `talk` request, which can be had once
      x-role: hub
      responses:
        "200":
          description: As the phone sent it.
          content: {application/octet-stream: {}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/alerts:
    post:
      summary: What the hub has just told unasked
      description: >
        It is held in memory for a minute, in each phone's state. A reminder, timer or event that a
        phone has not shown within 2 s is pushed to it, if it takes Web Push and nothing is private.
      x-role: hub
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Alert"}
            example: {id: a1, kind: notice, primary: Sent to Priya.}
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/alerts/{id}/shown:
    parameters: [{$ref: "#/components/parameters/Id"}]
    post:
      summary: This phone has shown it, and needs no push
      x-role: phone
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/push:
    get:
      summary: The key to subscribe with
      x-role: phone
      responses:
        "200":
          description: The wearer's VAPID public key, in URL-safe Base64.
          content:
            application/json:
              schema: {type: object, required: [key], properties: {key: {type: string}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Turn Web Push on for this phone
      description: 400 if the endpoint is not under a host in `push.services`.
      x-role: phone
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [endpoint, keys]
              properties:
                endpoint: {type: string, maxLength: 4000}
                keys:
                  type: object
                  required: [p256dh, auth]
                  properties: {p256dh: {type: string}, auth: {type: string}}
            example:
              endpoint: https://web.push.apple.com/example
              keys:
                p256dh: BKyLAppLXj1yml2pKurj1Q6dMcIkWamOAoqSsC7a0kSPqclwF0eTnIOGC1ggwltxY6H5O5tACIbDq0TAj8H7ZYg
                auth: AAAAAAAAAAAAAAAAAAAAAA
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Error"}
    delete:
      summary: Turn it off
      x-role: phone
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/rapport:
    get:
      summary: What the hub has learned from conversations, and why
      responses:
        "200":
          description: As last pushed, less what has been forgotten since.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [brief, facts, portrait, cohorts]
                properties:
                  brief: {oneOf: [{$ref: "#/components/schemas/CommunicationBrief"}, {type: "null"}]}
                  facts: {type: array, items: {$ref: "#/components/schemas/Fact"}}
                  portrait: {$ref: "#/components/schemas/Portrait"}
                  cohorts:
                    description: Those that the wearer's totals are shared with.
                    type: array
                    items: {type: string}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Replace the mirror of rapport, and take the cohorts' priors
      description: >
        `traits` and `totals` are ignored unless the wearer's `cohorts` switch is on. 409 while the
        mirrored switches show the Veil or incognito. The body may be 64 MiB.
      x-role: hub
      parameters: [{$ref: "#/components/parameters/Sequence"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [brief]
              properties:
                brief: {$ref: "#/components/schemas/CommunicationBrief"}
                facts: {type: array, maxItems: 2000, items: {$ref: "#/components/schemas/Fact"}}
                portrait: {$ref: "#/components/schemas/Portrait"}
                unlearned_at:
                  $ref: "#/components/schemas/TimeOrNull"
                  description: Exchanges up to then teach nothing.
                traits:
                  type: [object, "null"]
                  properties:
                    peak_hour: {type: [integer, "null"], minimum: 0, maximum: 23}
                    formality: {enum: [low, medium, high, null]}
                totals: {oneOf: [{$ref: "#/components/schemas/Totals"}, {type: "null"}]}
            example:
              brief: {at: "2027-03-02T09:00:00-05:00", exchanges: 1, signals: {}, trends: {},
                      topics: [{value: tides, confidence: 0.25}], rising: [], style: {},
                      good_hours: [], bad_hours: [], works: [], does_not_work: [],
                      observations: [], priors: [], drift: [], discovery: light}
              totals: {length.short: {engaged: 1, total: 2}}
      responses:
        "200":
          description: For each of the wearer's cohorts that is large enough, the others' totals.
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      additionalProperties: false
                      required: [cohort, members, totals]
                      properties:
                        cohort: {type: string}
                        members: {type: integer, description: Not counting the wearer.}
                        totals: {$ref: "#/components/schemas/Totals"}
        default: {$ref: "#/components/responses/Error"}

  /dreamlayer/feed:
    get:
      summary: The feed, after closing what is stale and filling it
      description: >
        It waits up to `feed.wait_s` for a model. While the feed is paused it changes nothing.
      responses:
        "200":
          description: Pending and active threads, by last activity.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [items]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/FeedItem"}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/feed/view:
    get:
      summary: The same visit, with whole threads
      x-role: phone
      responses:
        "200":
          description: In `earlier` are the last ten that closed with a summary.
          content:
            application/json:
              schema:
                type: object
                required: [items, earlier, paused]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Thread"}}
                  earlier: {type: array, items: {$ref: "#/components/schemas/Thread"}}
                  paused: {enum: [veil, incognito, learning, null]}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/feed/generations:
    get:
      summary: Every call that the feed made to a model
      x-role: phone
      responses:
        "200":
          description: Newest first. It holds no words.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [items]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Generation"}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/feed/spoken:
    post:
      summary: The top opener, or a spoken reply in its thread
      x-role: hub
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [query]
              properties:
                query: {type: string, minLength: 1, maxLength: 2000}
                thread: {oneOf: [{$ref: "#/components/schemas/Name"}, {type: "null"}]}
                dismiss: {type: boolean}
            example: {query: "what's on your mind"}
      responses:
        "200":
          description: Sentences as they come, then an answer with `thread`, if one is open.
          content:
            application/x-ndjson:
              schema:
                anyOf:
                  - {$ref: "#/components/schemas/Sentence"}
                  - {$ref: "#/components/schemas/Answer"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/feed/drafts/search:
    post:
      summary: Whether a draft on the phone holds anything that was forgotten since a mark
      description: The draft is not stored. What was forgotten is known for a day, and not past a restart.
      x-role: phone
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text, at, mark]
              properties:
                text: {type: string, maxLength: 8000}
                at: {$ref: "#/components/schemas/Time", description: When it was typed.}
                mark: {type: string, pattern: "^[0-9]{1,18}\\.[0-9]{1,18}$", description: The state's `forgetting_mark` when it was begun or last searched.}
            example: {text: The loquat tree, at: "2027-03-02T09:00:00-05:00", mark: "0.0"}
      responses:
        "200":
          description: With the mark to give next time.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [verdict, mark]
                properties:
                  verdict: {enum: [forgotten, clear, unknown]}
                  mark: {type: string}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/feed/erasures:
    post:
      summary: Forget in the feed what the hub has forgotten
      x-role: hub
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [items]
              properties:
                items: {type: array, maxItems: 200, items: {$ref: "#/components/schemas/Erasure"}}
            example: {items: [{salt: 9f2c, sources: [0123456789ab]}]}
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/feed/threads/{id}:
    parameters: [{$ref: "#/components/parameters/MessageId"}]
    get:
      summary: One thread. Opening it commits nothing
      x-role: phone
      responses:
        "200":
          description: The thread.
          content: {application/json: {schema: {$ref: "#/components/schemas/Thread"}}}
        default: {$ref: "#/components/responses/Error"}
    delete:
      summary: Delete a thread, and all that was made from it
      x-role: phone
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/feed/threads/{id}/messages:
    parameters: [{$ref: "#/components/parameters/MessageId"}]
    post:
      summary: Reply in a thread
      description: >
        The reply is written and kept even if the connection drops. Send the same `id` again to
        follow it from its start; the message is kept once. `done` holds the whole thread. 409 if
        the thread has closed or the feed is paused.
      x-role: phone
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                id: {$ref: "#/components/schemas/Name"}
                text: {type: string, maxLength: 2000, pattern: "[^\\s\\x00]"}
            example: {id: m1, text: The library of my first school.}
      responses:
        "200":
          description: Events `kept`, `sentence` and `done`.
          content: {text/event-stream: {}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/feed/threads/{id}/signal:
    parameters: [{$ref: "#/components/parameters/MessageId"}]
    post:
      summary: Give a thumb, or take it back
      x-role: phone
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [signal]
              properties:
                signal: {enum: [up, down, null]}
            example: {signal: up}
      responses:
        "200":
          description: The thread.
          content: {application/json: {schema: {$ref: "#/components/schemas/Thread"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/feed/threads/{id}/close:
    parameters: [{$ref: "#/components/parameters/MessageId"}]
    post:
      summary: Dismiss a pending thread, or finish an active one
      x-role: phone
      responses:
        "200":
          description: The thread. A model may yet rewrite its summary.
          content: {application/json: {schema: {$ref: "#/components/schemas/Thread"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/insights:
    get:
      summary: What the Oracle has noticed
      x-role: phone
      responses:
        "200":
          description: Newest first.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [items]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Insight"}}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Ask for an observation
      x-role: phone
      responses:
        "200":
          description: One that is sealed, or why there is none.
          content:
            application/json:
              schema:
                type: object
                required: [insight, declined]
                properties:
                  insight: {oneOf: [{$ref: "#/components/schemas/Insight"}, {type: "null"}]}
                  declined: {type: [string, "null"]}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/insights/{id}:
    parameters: [{$ref: "#/components/parameters/MessageId"}]
    delete:
      summary: Delete an insight, with its original wording and snapshot
      x-role: phone
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/insights/{id}/text:
    parameters: [{$ref: "#/components/parameters/MessageId"}]
    post:
      summary: Reword an insight, which then needs approving again
      x-role: phone
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: {type: string, maxLength: 280, pattern: "[^\\s\\x00]"}
            example: {text: You have statutes.}
      responses:
        "200":
          description: The insight.
          content: {application/json: {schema: {$ref: "#/components/schemas/Insight"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/insights/{id}/status:
    parameters: [{$ref: "#/components/parameters/MessageId"}]
    post:
      summary: Reveal, approve, or note as shared, in that order
      x-role: phone
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [status]
              properties:
                status: {enum: [revealed, approved, shared]}
            example: {status: revealed}
      responses:
        "200":
          description: The insight.
          content: {application/json: {schema: {$ref: "#/components/schemas/Insight"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/insights/{id}/card:
    parameters: [{$ref: "#/components/parameters/MessageId"}]
    get:
      summary: An approved insight as a picture
      x-role: phone
      responses:
        "200":
          description: 1200 by 630 pixels.
          content: {image/png: {}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/export:
    get:
      summary: Everything held about the wearer, on the Brain and on the hub
      description: Waits up to 10 s for a connected hub.
      x-role: phone
      responses:
        "200":
          description: A download.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [version, brain, hub, hub_note]
                properties:
                  version: {const: 1}
                  brain:
                    type: object
                    required: [wearer, profile, switches, pending, failed, devices, config, day,
                               messages, synced, history, rapport, studies, cohorts, feed, sealed]
                  hub: {type: [object, "null"]}
                  hub_note: {type: [string, "null"], description: Why `hub` is null.}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/forgetting/count:
    post:
      summary: What a forgetting would remove
      description: A connected hub works it out, as it does for a spoken one. Nothing is removed.
      x-role: phone
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Forgetting"}
            example: {type: forget, field: interests, value: sailing}
      responses:
        "200":
          description: The count.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [counts, summary, note]
                properties:
                  counts: {type: [object, "null"], additionalProperties: {type: integer}}
                  summary: {type: [string, "null"], description: The same in words.}
                  note: {type: [string, "null"], description: Why the two are null.}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/erase:
    post:
      summary: Erase the wearer's data
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                id:
                  description: From a hub. An order with an id is carried out only once.
                  oneOf: [{$ref: "#/components/schemas/Name", maxLength: 64}, {type: "null"}]
      responses:
        "200":
          $ref: "#/components/responses/Done"
          description: From a hub. Only the Brain's side is erased.
        "202":
          description: From a phone. The Brain's side is erased, and a paired hub is asked to follow.
          content:
            application/json:
              schema:
                type: object
                required: [request]
                properties:
                  request: {oneOf: [{$ref: "#/components/schemas/HubRequest"}, {type: "null"}]}
        default: {$ref: "#/components/responses/Error"}

components:
  securitySchemes:
    token: {type: apiKey, in: header, name: X-DreamLayer-Token}
    bearer: {type: http, scheme: bearer}
  parameters:
    Id: {name: id, in: path, required: true, schema: {type: string, pattern: "^[A-Za-z0-9_-]+$"}}
    MessageId: {name: id, in: path, required: true, schema: {$ref: "#/components/schemas/Name"}}
    From:
      name: from
      in: query
      description: An ISO 8601 time, or a date for its midnight. A `+` need not be escaped.
      schema: {type: string}
    To:
      name: to
      in: query
      description: As `from`. What starts at this moment is left out.
      schema: {type: string}
    Date:
      name: date
      in: query
      description: The day, such as 2027-03-02. By default, that of `now`.
      schema: {type: string}
    Now:
      name: now
      in: query
      description: The caller's time, as `from`. By default, the Brain's.
      schema: {type: string}
    Zone:
      name: zone
      in: query
      description: An IANA name, for days and for times with no offset. By default, the Brain's.
      schema: {type: string}
    Version:
      name: X-DreamLayer-Version
      in: header
      description: The hub's version of the wire. It sends this with every request.
      schema: {type: integer, minimum: 1, maximum: 999999999, default: 1}
    OldestVersion:
      name: X-DreamLayer-Oldest-Version
      in: header
      description: The oldest version of the Brain's that the hub works with.
      schema: {type: integer, minimum: 1, maximum: 999999999, default: 1}
    Sequence:
      name: X-DreamLayer-Sequence
      in: header
      description: >
        Counted for each device and route. A push that is not newer is answered 200 and changes
        nothing. Without the header a push always replaces.
      schema: {type: integer, minimum: 0, maximum: 9223372036854775807}
  responses:
    Error:
      description: >
        400 malformed; 401 no or bad token; 403 wrong role, another site or an unknown host name;
        404; 405; 408 a slow body; 409 too late; 413 too large; 426 the hub or the Brain needs an
        upgrade; 429 past a limit; 502 a source or the hub failed; 503 the disk failed, the hub is
        away, or a restored Brain doubts this device; 504 the hub was late. The 401 for a token that was revoked
        has the header X-DreamLayer-Revoked.
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [error]
            properties: {error: {type: string, minLength: 1}}
    Lists:
      description: Shopping, to-do and the rest, with the changes that the hub has yet to make.
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [erased, lists, waiting]
            properties:
              erased: {type: integer, description: As in the state.}
              waiting: {type: array, items: {$ref: "#/components/schemas/ListChange"}}
              lists:
                type: array
                items:
                  type: object
                  required: [name, items]
                  properties:
                    name: {type: string}
                    items:
                      type: array
                      items:
                        type: object
                        required: [id, text, ticked, synced]
                        properties:
                          id: {$ref: "#/components/schemas/Name"}
                          text: {type: string}
                          ticked: {type: boolean}
                          synced: {type: boolean, description: Only its calendar can delete it.}
    Done:
      description: Done.
      content: {application/json: {schema: {type: object, maxProperties: 0}}}
    Mirror:
      description: What is now mirrored.
      content: {application/json: {schema: {$ref: "#/components/schemas/Mirror"}}}
    Message:
      description: The message as it now stands.
      content: {application/json: {schema: {$ref: "#/components/schemas/Message"}}}
    Config:
      description: Secrets are masked.
      content:
        application/json:
          schema:
            type: object
            required: [config]
            properties: {config: {$ref: "#/components/schemas/Config"}}
  schemas:
    Role: {enum: [hub, phone]}
    Time: {type: string, format: date-time}
    TimeOrNull: {type: [string, "null"], format: date-time}
    Entries: {type: array, items: {type: string, maxLength: 2000}}
    Device:
      type: object
      additionalProperties: false
      required: [id, role, name, paired_at, last_seen]
      properties:
        id: {type: string}
        role: {$ref: "#/components/schemas/Role"}
        name: {type: string}
        paired_at: {$ref: "#/components/schemas/Time"}
        last_seen: {$ref: "#/components/schemas/TimeOrNull"}
    Mirror:
      oneOf:
        - {type: object, maxProperties: 0, description: Before the first push or after an erase.}
        - type: object
          additionalProperties: false
          required: [name, interests, people, preferences, observations]
          properties:
            name: {type: [string, "null"]}
            interests: {$ref: "#/components/schemas/Entries", maxItems: 12}
            people: {$ref: "#/components/schemas/Entries", maxItems: 12}
            preferences: {$ref: "#/components/schemas/Entries", maxItems: 40}
            observations: {type: integer}
    Switches:
      type: object
      maxProperties: 200
      propertyNames: {maxLength: 100}
      additionalProperties: {type: boolean}
    SwitchState:
      type: object
      required: [switches]
      properties:
        switches: {$ref: "#/components/schemas/Switches"}
        focus_until: {$ref: "#/components/schemas/TimeOrNull"}
        tightenings:
          description: How often each switch was moved toward privacy at the hub.
          type: object
          maxProperties: 200
          propertyNames: {maxLength: 100}
          additionalProperties: {type: integer}
    Forgetting:
      oneOf:
        - type: object
          required: [type, field]
          properties:
            type: {const: forget}
            field: {enum: [name, interests, people, preferences, observations]}
            value: {type: string, maxLength: 2000, description: Needed for an entry of a list.}
        - type: object
          required: [type, what]
          properties:
            type: {const: unlearn}
            what: {enum: [conversation, fact, observation, rapport]}
            id: {type: [string, "null"], description: Needed for all but `rapport`.}
        - type: object
          description: A note or a place, with its earlier values.
          required: [type, id]
          properties: {type: {const: forget_note}, id: {$ref: "#/components/schemas/Name"}}
        - {type: object, required: [type], properties: {type: {const: erase}}}
    Action:
      oneOf:
        - type: object
          required: [type, switch, "on"]
          properties:
            type: {const: set_switch}
            switch:
              enum: [wake.voice, wake.tap, wake.gaze, wake.raise, feedback.visual, feedback.audio,
                     feedback.haptic, captions, ledger, proactive, learning, cohorts, weather,
                     cloud, incognito, veil]
            "on": {type: boolean}
            seen:
              description: >
                The switch's `tightenings` when this was asked, which the Brain fills in. The hub
                refuses to lessen privacy if it has counted more since.
              type: integer
        - $ref: "#/components/schemas/Forgetting"
        - type: object
          required: [type, plan, change]
          properties:
            type: {const: plan}
            plan: {type: string, minLength: 1, maxLength: 2000, description: An item's `uid`.}
            change: {enum: [done, cancel, restore], description: "`restore` undoes a recent `cancel` or `done`."}
            occurrence:
              $ref: "#/components/schemas/TimeOrNull"
              description: The item's `occurrence`. Without it, `done` fails for one that repeats.
        - type: object
          required: [type, notices]
          properties:
            type: {const: clear_missed}
            notices:
              {type: array, minItems: 1, maxItems: 2000, items: {$ref: "#/components/schemas/Name"}}
        - $ref: "#/components/schemas/Sighting"
          required: [type, at]
          properties: {type: {const: sighting}}
    HubRequest:
      type: object
      required: [id, action]
      properties:
        id: {type: string}
        action:
          oneOf:
            - $ref: "#/components/schemas/Action"
            - {type: object, required: [type], properties: {type: {const: export}}}
            - {type: object, required: [type, start, end], properties: {type: {const: moments}}}
            - {type: object, required: [type, of], properties: {type: {const: count}}}
            - {type: object, required: [type, exchanges], properties: {type: {const: words}}}
            - {type: object, required: [type], properties: {type: {enum: [notes, edit_note]}}}
            - {type: object, required: [type], properties: {type: {enum: [talk, speech, ready]}}}
            - {$ref: "#/components/schemas/ListChange", required: [type]}
            - {type: object, required: [type, exchange], properties: {type: {const: studied}}}
            - {type: object, required: [type, thread, topic], properties: {type: {const: thread}}}
    HubRequests:
      type: object
      required: [items, news]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/HubRequest"}}
        news: {type: string, description: The revision of the news.}
        replica: {type: string, description: Changes with the devices and the list of deletions.}
    Options:
      type: object
      properties:
        cloud_enabled: {type: boolean, description: For the whole Brain.}
        share_profile: {type: boolean, description: For this wearer only.}
        monthly_budget_usd: {type: [number, "null"], minimum: 0, maximum: 1000000}
    Config:
      $ref: "#/components/schemas/Options"
      required:
        [cloud_enabled, share_profile, monthly_budget_usd, cloud_configured, cloud, llm, folders]
      properties:
        cloud_configured: {type: boolean}
        cloud: {type: object}
        llm: {type: object}
        folders: {type: array}
        calendars: {type: array}
        reminders: {type: array}
        contacts: {type: array}
        sync: {type: object}
        mail: {type: [object, "null"]}
    State:
      type: object
      additionalProperties: false
      required: [wearer, device, profile, switches, focus_until, hub, pending, failed, devices,
                 config, egress_count, day_revision, history_revision, feed_revision,
                 notes_revision, lists_revision, model, erased, forgotten, forgetting_mark, push, alerts]
      properties:
        wearer: {type: string}
        device: {type: string, description: The caller's id.}
        profile: {$ref: "#/components/schemas/Mirror"}
        switches: {oneOf: [{$ref: "#/components/schemas/Switches"}, {type: "null"}]}
        focus_until: {$ref: "#/components/schemas/TimeOrNull"}
        hub:
          type: object
          required: [paired, online, last_seen]
          properties:
            paired: {type: boolean}
            online: {type: boolean}
            last_seen: {$ref: "#/components/schemas/TimeOrNull"}
        pending: {type: array, items: {$ref: "#/components/schemas/HubRequest"}}
        failed:
          type: array
          items:
            $ref: "#/components/schemas/HubRequest"
            required: [detail]
            properties: {detail: {type: string}}
        devices: {type: array, items: {$ref: "#/components/schemas/Device"}}
        config: {$ref: "#/components/schemas/Config"}
        model:
          type: object
          description: The language model at home. One on a server is `ready` even if that is down.
          additionalProperties: false
          required: [status, name, problem, setup]
          properties:
            status: {enum: [none, loading, ready, failed]}
            name: {type: [string, "null"]}
            problem: {type: [string, "null"]}
            setup: {oneOf: [{$ref: "#/components/schemas/ModelSetup"}, {type: "null"}]}
        egress_count: {type: integer}
        day_revision: {type: string, description: Changes whenever the day or the saga may have.}
        history_revision: {type: string, description: Likewise for history and rapport.}
        feed_revision: {type: string, description: Likewise for threads and insights.}
        notes_revision: {type: string, description: Likewise for notes and places.}
        lists_revision: {type: string, description: Likewise for all lists but the to-do list.}
        erased: {type: integer, description: "Rises with each erase, when a device must drop its copies."}
        forgotten: {type: integer, description: "Changes when anything is forgotten, when a device must drop words that it shows."}
        forgetting_mark: {type: string, description: "When it changes, a device must have its drafts searched."}
        push: {type: boolean, description: Whether the caller takes Web Push.}
        alerts: {type: array, items: {$ref: "#/components/schemas/Alert"}, description: Not yet shown.}
    Alert:
      type: object
      required: [id, kind]
      properties:
        id: {$ref: "#/components/schemas/Name"}
        kind: {enum: [reminder, timer, event, nudge, notice]}
        primary: {type: string, maxLength: 20000}
        detail: {type: string, maxLength: 20000}
        spoken: {type: string, maxLength: 20000}
        private: {type: boolean, description: "It rang in private, and has no words."}
    Speech:
      type: object
      required: [wav, rest]
      properties:
        wav: {type: string, contentEncoding: base64}
        rest: {type: string, description: "What is still to be said, for `/talk/speech`."}
    ModelSetup:
      type: object
      additionalProperties: false
      required: [choice, stage]
      properties:
        choice: {type: string}
        name: {type: string}
        stage: {enum: [preparing, fetching, trying, done, failed]}
        done: {type: integer, description: Bytes fetched.}
        total: {type: integer}
        problem: {type: string}
        trial:
          type: object
          required: [question, answer, seconds, too_slow]
          properties:
            question: {type: string}
            answer: {type: string}
            seconds: {type: number, description: To its first sentence.}
            too_slow: {type: boolean, description: For a spoken question.}
    Source:
      type: object
      required: [text]
      properties:
        at: {$ref: "#/components/schemas/TimeOrNull"}
        speaker: {type: [string, "null"]}
        text: {type: string}
        file: {type: [string, "null"]}
    Sentence:
      type: object
      required: [sentence, tier]
      properties: {sentence: {type: string}, tier: {enum: [brain, cloud]}}
    Answer:
      type: object
      required: [text, tier, sources, confidence, complete, held, needs_model, closest]
      properties:
        text: {type: string, description: Empty on a miss.}
        tier: {enum: [brain, cloud, null]}
        sources: {type: array, items: {$ref: "#/components/schemas/Source"}}
        confidence: {type: number}
        complete: {type: boolean, description: False if the model broke off part of the way.}
        held:
          description: Why the cloud did not answer.
          enum: [incognito, personal, wearer_switch, brain_switch, not_configured, budget,
                 needs_consent, failed, null]
        needs_model:
          type: boolean
          description: It was a question for a language model, and there is none at home or in the cloud.
        closest: {type: array, items: {$ref: "#/components/schemas/Source"}}
    Egress:
      type: object
      required: [id, at, provider, destination, model, purpose, sent, outcome, input_tokens,
                 output_tokens, cost_usd]
      properties:
        id: {type: [string, integer]}
        at: {$ref: "#/components/schemas/Time"}
        provider: {type: string}
        destination: {type: string}
        model: {type: string}
        purpose: {type: string}
        sent: {type: string}
        outcome: {type: string, description: '"ok", or a short cause.'}
        input_tokens: {type: [integer, "null"]}
        output_tokens: {type: [integer, "null"]}
        cost_usd: {type: [number, "null"], description: Null if the model has no price set.}
    Exchanges:
      type: array
      items:
        type: object
        required: [id, conversation, at, said, reply, tier, kind]
        properties:
          id: {$ref: "#/components/schemas/Name"}
          conversation: {$ref: "#/components/schemas/Name"}
          at: {$ref: "#/components/schemas/Time"}
          said: {$ref: "#/components/schemas/Line", description: A fixed line if `kind` is `note`.}
          reply: {$ref: "#/components/schemas/Line", description: A fixed note if it quoted memory.}
          tier: {enum: [device, brain, cloud]}
          kind: {$ref: "#/components/schemas/Name", description: The request's.}
          answers: {type: [string, "null"], description: The Oracle's question that this answers.}
          declined: {type: [string, "null"], description: The Oracle's question that this declines.}
          opener: {type: [string, "null"], description: "What began a thread, on its first exchange."}
          source: {$ref: "#/components/schemas/Origin"}
    Line: {type: string, maxLength: 8000}
    Fact:
      type: object
      required: [id, text, source, exchange, at, by]
      properties:
        id: {$ref: "#/components/schemas/Name"}
        text: {$ref: "#/components/schemas/Line"}
        source: {$ref: "#/components/schemas/Line", description: The wearer's own line.}
        exchange: {$ref: "#/components/schemas/Name"}
        at: {$ref: "#/components/schemas/Time"}
        by: {enum: [rule, model]}
    Belief:
      type: object
      required: [value, confidence]
      properties:
        id: {type: [string, "null"], description: If it can be forgotten by itself.}
        value: {$ref: "#/components/schemas/Line"}
        confidence: {type: number, minimum: 0, maximum: 1}
        why: {$ref: "#/components/schemas/Line"}
    Beliefs: {type: array, items: {$ref: "#/components/schemas/Belief"}}
    CommunicationBrief:
      type: object
      required: [at, exchanges, signals, trends, topics, rising, style, good_hours, bad_hours,
                 works, does_not_work, observations, priors, drift, discovery]
      properties:
        at: {$ref: "#/components/schemas/Time"}
        exchanges: {type: integer}
        signals: {type: object, additionalProperties: {type: number}}
        trends:
          type: object
          additionalProperties: {type: object, required: [day, week, month, velocity]}
        style: {type: object, additionalProperties: {$ref: "#/components/schemas/Belief"}}
        discovery: {enum: ["off", light, active]}
        topics: {$ref: "#/components/schemas/Beliefs"}
        rising: {$ref: "#/components/schemas/Beliefs"}
        good_hours: {$ref: "#/components/schemas/Beliefs"}
        bad_hours: {$ref: "#/components/schemas/Beliefs"}
        works: {$ref: "#/components/schemas/Beliefs"}
        does_not_work: {$ref: "#/components/schemas/Beliefs"}
        observations: {$ref: "#/components/schemas/Beliefs"}
        priors: {$ref: "#/components/schemas/Beliefs"}
        drift: {$ref: "#/components/schemas/Beliefs"}
    Totals:
      type: object
      propertyNames:
        pattern: '^(length\.(short|medium|long)|tone\.(plain|warm)|hour\.(1?[0-9]|2[0-3]))$'
      additionalProperties:
        type: object
        properties: {engaged: {type: number, minimum: 0}, total: {type: number, minimum: 0}}
    Name: {type: string, pattern: "^[A-Za-z0-9_.-]{1,100}$"}
    Names: {type: array, items: {$ref: "#/components/schemas/Name"}}
    Origin:
      $ref: "#/components/schemas/Name"
      description: The turn that it came from. All that came from one turn is forgotten together.
    Origins:
      description: Of the name, if there is one, and then of each preference, interest and person.
      type: array
      items:
        type: object
        required: [source, ends]
        properties:
          source: {$ref: "#/components/schemas/Origin"}
          ends:
            description: When it was first and last said, in Unix time.
            type: array
            minItems: 2
            maxItems: 2
            items: {type: number}
    ListName: {type: string, minLength: 1, maxLength: 80}
    ListChange:
      type: object
      required: [id, list, change, item]
      properties:
        type: {const: list}
        id: {$ref: "#/components/schemas/Name", description: New for each change.}
        list: {$ref: "#/components/schemas/ListName"}
        change: {enum: [add, tick, untick, remove]}
        item: {$ref: "#/components/schemas/Name", description: New for one that is added.}
        text:
          description: Of one that is added, and again until the hub has confirmed it.
          type: string
          maxLength: 300
    ListsMirror:
      type: object
      properties:
        headings:
          type: array
          items:
            type: object
            required: [id, name, at, source]
            properties:
              id: {$ref: "#/components/schemas/Name"}
              name: {$ref: "#/components/schemas/ListName"}
              at: {$ref: "#/components/schemas/Time"}
              source: {$ref: "#/components/schemas/Name"}
        items:
          type: array
          items:
            type: object
            required: [id, list, text, at, source]
            properties:
              id: {$ref: "#/components/schemas/Name"}
              list: {$ref: "#/components/schemas/ListName"}
              text: {type: string, minLength: 1, maxLength: 4000}
              at: {$ref: "#/components/schemas/Time"}
              source: {$ref: "#/components/schemas/Name"}
              ticked: {$ref: "#/components/schemas/TimeOrNull"}
              sealed: {$ref: "#/components/schemas/SealedWords"}
        revision: {type: integer, minimum: 0, description: The later of two copies has the higher.}
        withdrawn: {$ref: "#/components/schemas/Names", description: The last that were taken off.}
        applied: {$ref: "#/components/schemas/Names", description: The phones' last changes.}
    Note:
      type: object
      additionalProperties: false
      required: [id, kind, text, at, thing, earlier]
      properties:
        id: {$ref: "#/components/schemas/Name"}
        kind: {enum: [note, place]}
        text: {type: string}
        at: {$ref: "#/components/schemas/Time"}
        thing: {type: [string, "null"], description: What a program saw. `text` is then where.}
        earlier: {type: boolean, description: A newer note has replaced it.}
    SealedCopy:
      description: Notes and places, which only the wearer's recovery key opens.
      type: object
      required: [id, lock, count, content]
      properties:
        id: {type: string, pattern: "^[0-9a-f]{16}$"}
        lock: {type: string, pattern: "^[0-9a-f]{64}$", description: The key's public half.}
        count: {type: integer, minimum: 0}
        content: {type: string, pattern: "^[A-Za-z0-9+/=]*$", description: Base64.}
    Text: {type: string, maxLength: 4000}
    Channel: {enum: [text, mail, call]}
    Label: {enum: [mobile, home, work, null]}
    Birthday:
      type: [object, "null"]
      required: [month, day, year]
      properties: {month: {type: integer}, day: {type: integer}, year: {type: [integer, "null"]}}
    Syncable: {enum: [calendar, contacts, reminders]}
    Fate: {enum: [sent, failed, unknown, on_phone, handed_over, discarded]}
    FeedItem:
      type: object
      required: [id, status, shape, topic, text]
      properties:
        id: {$ref: "#/components/schemas/Name"}
        status: {enum: [pending, active, closed]}
        shape: {enum: [one_liner, topic_card, prompt]}
        topic: {type: string}
        text: {type: string, description: The opener.}
    Thread:
      allOf: [{$ref: "#/components/schemas/FeedItem"}]
      required: [by, sources, signal, ending, summary, messages]
      properties:
        by: {enum: [deck, memory, model]}
        sources: {type: array, items: {$ref: "#/components/schemas/Quotation"}}
        signal: {enum: [up, down, null], description: Down too if it was dismissed or ignored.}
        ending: {enum: [finished, idle, dismissed, ignored, null]}
        summary: {type: string}
        messages:
          description: The first is the opener.
          type: array
          items:
            type: object
            required: [id, role, text, at, notice, tier]
            properties:
              role: {enum: [oracle, wearer]}
              notice: {type: boolean, description: A fixed line that says why there is no reply.}
    Quotation:
      type: object
      required: [kind, text, thread, topic, at]
      properties:
        kind: {enum: [name, preference, fact, interest, thread]}
        text: {type: string}
    Insight:
      description: A sealed one has no `text`, `original` or `evidence`.
      type: object
      required: [id, at, status, by]
      properties:
        status: {enum: [sealed, revealed, approved, shared]}
        text: {type: string, maxLength: 280}
        original: {type: string, maxLength: 280}
        evidence: {type: array, items: {$ref: "#/components/schemas/Quotation"}}
    Generation:
      type: object
      required: [at, purpose, model, tier, input_tokens, output_tokens, cost_usd, outcome, thread]
      properties:
        purpose: {enum: [starter, reply, summary, profile_update, insight]}
        cost_usd: {type: [number, "null"], description: Null if it is not known.}
    Erasure:
      description: A digest is the first 12 hex digits of the SHA-256 of the salt and the words.
      type: object
      required: [salt]
      properties:
        salt: {$ref: "#/components/schemas/Name"}
        mentions: {type: array, items: {type: array, minItems: 1, items: {type: string}}}
        name:
          description: Narrows the mentions to those that use this word as a name.
          type: [string, "null"]
        sources: {type: array, items: {type: string}}
        traces: {type: array, items: {type: string}, description: The roots of the sources' words.}
        spares_said: {type: boolean, description: The wearer's own lines stay.}
        version: {type: integer, description: "1: made by a hub that had a simpler stemmer."}
        threads: {type: array, items: {$ref: "#/components/schemas/Name"}}
        span: {type: [array, "null"], minItems: 2, maxItems: 2, items: {$ref: "#/components/schemas/Time"}}
    Portrait:
      description: What the hub draws from the feed's threads.
      type: object
      patternProperties:
        "^(interests|ongoing|dislikes|context|less)$":
          type: array
          maxItems: 50
          items: {type: object, required: [text, thread, at]}
    Deeds:
      type: object
      maxProperties: 200
      propertyNames: {$ref: "#/components/schemas/Name"}
      additionalProperties: {type: integer, minimum: 0, maximum: 1000000000}
    Plan:
      type: object
      required: [id, kind, title, made]
      properties:
        id: {$ref: "#/components/schemas/Name"}
        kind: {enum: [reminder, timer, event]}
        title: {$ref: "#/components/schemas/Text"}
        made: {$ref: "#/components/schemas/Time"}
        due: {$ref: "#/components/schemas/TimeOrNull"}
        rule: {type: [string, "null"], maxLength: 4000, description: An RRULE counted from `first`.}
        first: {$ref: "#/components/schemas/TimeOrNull"}
        minutes: {type: [integer, "null"], minimum: 1, maximum: 527040, description: An event's length.}
        all_day: {type: boolean, description: Only its dates count. `due` is when it is told on the first of them.}
        tie:
          type: [object, "null"]
          description: The event that a reminder keeps ahead of, and when that starts.
          required: [event, start]
          properties:
            event: {$ref: "#/components/schemas/Name"}
            start: {$ref: "#/components/schemas/Time"}
        skipped: {type: array, maxItems: 400, items: {type: string, format: date}, description: Days left out of the rule.}
        unanswered: {type: array, maxItems: 30, items: {$ref: "#/components/schemas/Time"}, description: Its times that rang and are not done.}
        done_ahead: {type: array, maxItems: 400, items: {$ref: "#/components/schemas/Time"}, description: Its times after `due` that are done.}
        snoozed: {$ref: "#/components/schemas/TimeOrNull"}
        rung: {$ref: "#/components/schemas/TimeOrNull"}
        done: {$ref: "#/components/schemas/TimeOrNull"}
        source: {$ref: "#/components/schemas/Origin"}
        revision: {type: integer, description: "Of two copies, the higher is the later."}
        sealed: {$ref: "#/components/schemas/SealedWords"}
    SealedWords:
      type: [string, "null"]
      maxLength: 32000
      description: A title or text that holds a secret, which only the recovery key opens. A fixed line stands in its place.
    Notice:
      type: object
      required: [id, at, text]
      properties:
        id: {$ref: "#/components/schemas/Name"}
        at: {$ref: "#/components/schemas/Time"}
        text: {$ref: "#/components/schemas/Text"}
        source: {$ref: "#/components/schemas/Text"}
        urgent: {type: boolean}
    Draft:
      type: object
      required: [id, at, to, contact, channel, text]
      properties:
        id: {$ref: "#/components/schemas/Name"}
        at: {$ref: "#/components/schemas/Time"}
        to: {$ref: "#/components/schemas/Text"}
        contact: {oneOf: [{$ref: "#/components/schemas/Name"}, {type: "null"}]}
        channel: {$ref: "#/components/schemas/Channel"}
        text: {$ref: "#/components/schemas/Text"}
        label: {$ref: "#/components/schemas/Label", description: Which number a call is to.}
        approved: {type: boolean}
        recalled: {type: boolean, description: The yes was taken back. It is discarded unless it has gone.}
        approved_at: {$ref: "#/components/schemas/TimeOrNull", description: A yes lasts an hour.}
        lapsed: {type: boolean, description: It was recalled because its yes grew old.}
        sealed: {$ref: "#/components/schemas/SealedWords"}
        source: {$ref: "#/components/schemas/Origin"}
    DayMirror:
      type: object
      properties:
        plans: {type: array, maxItems: 2000, items: {$ref: "#/components/schemas/Plan"}}
        withdrawn: {type: array, maxItems: 2000, items: {$ref: "#/components/schemas/Name"}}
        completed: {type: array, maxItems: 2000, items: {$ref: "#/components/schemas/Text"}}
        missed: {type: array, maxItems: 2000, items: {$ref: "#/components/schemas/Notice"}}
        cleared: {type: array, maxItems: 2000, items: {$ref: "#/components/schemas/Name"}}
        drafts: {type: array, maxItems: 2000, items: {$ref: "#/components/schemas/Draft"}}
        settled: {type: array, maxItems: 2000, items: {$ref: "#/components/schemas/Name"}, description: Drafts with a fate whose words stay.}
        deeds: {$ref: "#/components/schemas/Deeds"}
        zone: {type: [string, "null"], maxLength: 100, description: "The hub's, by whose clock plans repeat."}
    Occurrence:
      type: object
      required: [uid, kind, title, start, end, all_day, location]
      properties:
        uid: {type: string}
        kind: {enum: [event, reminder, timer]}
        title: {type: string}
        start: {$ref: "#/components/schemas/TimeOrNull"}
        end: {$ref: "#/components/schemas/TimeOrNull"}
        all_day: {type: boolean, description: Then only the dates of `start` and `end` count.}
        location: {type: string}
        repeats: {type: boolean, description: Whether a reminder comes round again.}
        busy: {type: boolean, description: "Whether an event takes up its time, if its calendar says."}
    Occurrences:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Occurrence"}}
    Contact:
      type: object
      additionalProperties: false
      required: [id, name, nicknames, channels]
      properties:
        id: {$ref: "#/components/schemas/Name"}
        name: {type: string}
        nicknames: {type: array, items: {type: string}}
        channels: {type: array, items: {$ref: "#/components/schemas/Channel"}}
        birthday: {$ref: "#/components/schemas/Birthday"}
        details:
          type: array
          items:
            type: object
            required: [kind, value, label]
            properties:
              kind: {enum: [number, email, address]}
              value: {type: string}
              label: {$ref: "#/components/schemas/Label"}
    Person:
      type: object
      required: [id, name, nicknames, emails, phones]
      properties:
        id: {$ref: "#/components/schemas/Name"}
        name: {type: string}
        nicknames: {type: array, items: {type: string}}
        emails: {type: array, items: {type: string}}
        phones: {type: array, items: {type: string}}
        addresses: {type: array, items: {type: string}}
        labels: {type: object, additionalProperties: {$ref: "#/components/schemas/Label"}}
        birthday: {$ref: "#/components/schemas/Birthday"}
    People:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Person"}}
    Delivery:
      type: object
      required: [fate, detail]
      properties:
        fate: {$ref: "#/components/schemas/Fate"}
        detail: {type: string}
        lapsed: {type: boolean, description: It was discarded because its yes grew old.}
    News:
      type: object
      required: [revision, entries, contacts, notices, deliveries, deeds, stale]
      properties:
        revision: {type: string}
        entries: {type: array, items: {$ref: "#/components/schemas/Occurrence"}}
        contacts: {type: array, items: {$ref: "#/components/schemas/Contact"}}
        notices: {type: array, items: {$ref: "#/components/schemas/Notice"}}
        deliveries: {type: object, additionalProperties: {$ref: "#/components/schemas/Delivery"}}
        deeds: {$ref: "#/components/schemas/Deeds"}
        stale: {type: array, items: {$ref: "#/components/schemas/Syncable"}}
        calendars: {enum: [none, unread, read], description: "`unread` until each has been read once."}
    Notification:
      type: object
      required: [text]
      properties:
        text: {type: string, pattern: '\S', maxLength: 2000}
        source: {type: string, maxLength: 100}
        urgent: {type: boolean}
        at: {$ref: "#/components/schemas/Time"}
    Sighting:
      type: object
      required: [thing, place]
      properties:
        thing: {type: string, pattern: '\w', maxLength: 200}
        place: {type: string, pattern: '\w', maxLength: 500}
        at: {$ref: "#/components/schemas/Time"}
    SyncOrder:
      type: object
      required: [what]
      properties:
        what: {type: array, minItems: 1, maxItems: 3, items: {$ref: "#/components/schemas/Syncable"}}
    SyncResult:
      type: object
      required: [what, sources, items, failures]
      properties:
        what: {$ref: "#/components/schemas/Syncable"}
        sources: {type: integer}
        items: {type: integer}
        failures: {type: array, items: {type: string}}
        skipped: {type: array, items: {type: string}}
    SyncReport:
      type: object
      required: [results]
      properties:
        results: {type: array, items: {$ref: "#/components/schemas/SyncResult"}}
    SourceStatus:
      type: object
      required: [what, source, last_success, last_failure, failure, skipped]
      properties:
        what: {$ref: "#/components/schemas/Syncable"}
        source: {type: string}
        last_success: {$ref: "#/components/schemas/TimeOrNull"}
        last_failure: {$ref: "#/components/schemas/TimeOrNull"}
        failure: {type: [string, "null"]}
        skipped: {type: array, items: {type: string}}
    SyncStatus:
      type: object
      required: [sources, unwritten, write_failure]
      properties:
        sources: {type: array, items: {$ref: "#/components/schemas/SourceStatus"}}
        unwritten: {type: integer}
        write_failure: {type: [string, "null"]}
    AgendaItem:
      $ref: "#/components/schemas/Occurrence"
      required: [spoken, repeats, alarm, occurrence]
      properties:
        spoken: {type: boolean}
        repeats: {type: boolean}
        alarm: {type: boolean, description: It is a timer that was set for a time of day.}
        occurrence:
          $ref: "#/components/schemas/TimeOrNull"
          description: Names this time of a reminder that repeats, for a request to mark it done.
    Message:
      type: object
      required: [id, at, to, channel, text, address, status, detail]
      properties:
        id: {$ref: "#/components/schemas/Name"}
        at: {$ref: "#/components/schemas/Time"}
        to: {type: string}
        channel: {$ref: "#/components/schemas/Channel"}
        text: {type: string}
        address: {type: [string, "null"]}
        status: {oneOf: [{enum: [waiting, sending]}, {$ref: "#/components/schemas/Fate"}]}
        detail: {type: string, description: Why it did not go or cannot.}
    Approval:
      type: object
      description: The message as it was shown to the wearer.
      required: [address, text]
      properties:
        address: {type: [string, "null"]}
        text: {type: string}
    Today:
      type: object
      required: [date, brief, agenda, outstanding, missed, messages, sync]
      properties:
        date: {type: string, format: date}
        brief: {type: object, required: [title, text]}
        agenda: {type: array, items: {$ref: "#/components/schemas/AgendaItem"}}
        outstanding: {type: array, items: {$ref: "#/components/schemas/AgendaItem"}}
        missed: {type: array, items: {$ref: "#/components/schemas/Notice"}}
        messages: {type: array, items: {$ref: "#/components/schemas/Message"}}
        sync: {$ref: "#/components/schemas/SyncStatus"}
    Moment:
      type: object
      required: [at, kind, text, speaker]
      properties:
        at: {$ref: "#/components/schemas/Time"}
        kind: {type: string}
        text: {type: string}
        speaker: {type: [string, "null"]}
    Rewind:
      type: object
      required: [moments, total, note]
      properties:
        moments: {type: [array, "null"], items: {$ref: "#/components/schemas/Moment"}}
        total: {type: integer, description: The hub sends the newest 2000 of them.}
        note: {type: [string, "null"], description: Why `moments` is null.}
    Saga:
      type: object
      required: [experience, level, rank, next_at, progress, ranks, deeds]
      properties:
        experience: {type: integer}
        level: {type: integer, minimum: 1, maximum: 30}
        rank: {type: string}
        next_at: {type: [integer, "null"], description: The experience that the next level takes.}
        progress: {type: number, minimum: 0, maximum: 1}
        ranks: {type: array, items: {type: object, required: [name, level, experience]}}
        deeds: {type: array, items: {required: [id, title, experience, repeats, count]}}
