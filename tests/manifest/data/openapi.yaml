# A made-up kind, in the shapes that kube-apiserver gives its OpenAPI v3 documents.
components:
  schemas:
    com.example.v1.Rack:
      type: object
      description: A rack of devices.
      x-kubernetes-group-version-kind: [{group: example.com, version: v1, kind: Rack}]
      required: [spec]
      properties:
        spec:
          allOf: [{$ref: "#/components/schemas/com.example.v1.RackSpec"}]
          default: {}
          description: What the rack holds.
    com.example.v1.RackSpec:
      type: object
      description: The type's own description.
      required: [slots]
      properties:
        slots:
          type: array
          maxItems: 2
          items: {allOf: [{$ref: "#/components/schemas/com.example.v1.Slot"}], default: {}}
        capacity:
          type: object
          additionalProperties: {$ref: "#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity"}
        parameters: {type: object}
        loop: {$ref: "#/components/schemas/com.example.v1.Loop"}
    com.example.v1.Slot:
      type: object
      required: [name, mode]
      properties:
        name: {type: string, default: "", maxLength: 4, pattern: "^[a-z]+$"}
        mode: {type: string, default: All, enum: [All, ExactCount]}
        count: {type: integer, format: int32, minimum: 1}
        port: {format: int-or-string, oneOf: [{type: integer}, {type: string}]}
        shared: {type: boolean}
    com.example.v1.Loop: {$ref: "#/components/schemas/com.example.v1.Loop"}
    io.k8s.apimachinery.pkg.api.resource.Quantity:
      oneOf: [{type: string}, {type: number}]
