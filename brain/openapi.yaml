openapi: 3.1.0
info:
  title: Oracle's Brain
  version: "1"
  description: >
    Plain HTTP on loopback, and TLS on every other address. A token belongs to one wearer and
    reaches only that wearer's data. `x-role` names the only kind of device that may call an
    operation. A body is JSON of at most 1 MiB and 200 levels, and no value is converted to fit.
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
    post:
      summary: Exchange a pairing code for a token
      description: >
        401 for a code that is unknown, used or expired. 403 for one made for the other role,
        which stays usable. 429 after 10 wrong codes in a minute from one address.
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
      responses:
        "200":
          description: The token is shown only this once.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [token, device, wearer]
                properties: {token: {type: string}, device: {type: string}, wearer: {type: string}}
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

  /dreamlayer/link:
    get:
      summary: The hub's WebSocket
      description: >
        The Brain sends every pending request on connecting and whenever the list changes, and a
        ping after 15 s of quiet. It closes with 1008 on revocation and 1001 when it stops.
      x-role: hub
      responses:
        "101":
          description: Each text message is one HubRequests.
          content: {application/json: {schema: {$ref: "#/components/schemas/HubRequests"}}}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/requests:
    get:
      summary: The requests that wait for the hub
      responses:
        "200":
          description: Oldest first.
          content: {application/json: {schema: {$ref: "#/components/schemas/HubRequests"}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Ask something of the hub
      description: >
        A request for a switch replaces a pending one for that switch, and a repeated forget is
        not doubled. `erase` erases the Brain's side too. 429 when 500 forgets already wait.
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
      x-role: phone
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/requests/{id}/receipt:
    parameters: [{$ref: "#/components/parameters/Id"}]
    post:
      summary: Say how a request went
      description: An unknown id is accepted. This body alone may be as large as 64 MiB.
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
  /dreamlayer/egress:
    get:
      summary: Every attempted cloud call, with the exact text sent
      responses:
        "200":
          description: Newest first.
          content:
            application/json:
              schema:
                type: object
                required: [items, month]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Egress"}}
                  month:
                    type: object
                    required: [spent_usd, budget_usd, unpriced_calls]
                    properties:
                      spent_usd: {type: number}
                      budget_usd: {type: [number, "null"]}
                      unpriced_calls: {type: integer}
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
                    required: [wearer, profile, switches, pending, failed, devices, config]
                  hub: {type: [object, "null"]}
                  hub_note: {type: [string, "null"], description: Why `hub` is null.}
        default: {$ref: "#/components/responses/Error"}
  /dreamlayer/erase:
    post:
      summary: Erase the wearer's data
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
        404; 405; 408 a slow body; 413 too large; 429 past a limit; 503 the disk failed.
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [error]
            properties: {error: {type: string, minLength: 1}}
    Done:
      description: Done.
      content: {application/json: {schema: {type: object, maxProperties: 0}}}
    Mirror:
      description: What is now mirrored.
      content: {application/json: {schema: {$ref: "#/components/schemas/Mirror"}}}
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
    Action:
      oneOf:
        - type: object
          required: [type, switch, "on"]
          properties:
            type: {const: set_switch}
            switch:
              enum: [wake.voice, wake.tap, wake.gaze, wake.raise, feedback.visual, feedback.audio,
                     feedback.haptic, captions, ledger, proactive, cloud, incognito, veil]
            "on": {type: boolean}
        - type: object
          required: [type, field]
          properties:
            type: {const: forget}
            field: {enum: [name, interests, people, preferences, observations]}
            value: {type: string, maxLength: 2000, description: Needed for an entry of a list.}
        - {type: object, required: [type], properties: {type: {const: erase}}}
    HubRequest:
      type: object
      required: [id, action]
      properties:
        id: {type: string}
        action:
          oneOf:
            - $ref: "#/components/schemas/Action"
            - {type: object, required: [type], properties: {type: {const: export}}}
    HubRequests:
      type: object
      required: [items]
      properties: {items: {type: array, items: {$ref: "#/components/schemas/HubRequest"}}}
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
    State:
      type: object
      additionalProperties: false
      required: [wearer, device, profile, switches, focus_until, hub, pending, failed, devices,
                 config, egress_count]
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
        egress_count: {type: integer}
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
      required: [text, tier, sources, confidence, complete, held, closest]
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
