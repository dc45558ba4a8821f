Quantity: {schema: {description: "An amount such as 80Gi, 500m or 2.", oneOf: [{type: string}, {type: number}]}}
Time: {schema: {description: "A time such as 2026-01-31T08:00:00Z.", type: string, format: date-time}}
IntOrString: {schema: {description: "A number, or a percentage such as 25%.", format: int-or-string}}

TypeMeta:
  help: What every kind starts with.
  fields:
    apiVersion: {type: string, help: The API group and version that it is written in.}
    kind: {type: string, help: What sort of object it is.}

ObjectMeta:
  help: What identifies an object, and what is attached to it.
  fields:
    name: {type: string, help: "Unique among the objects of its kind in its namespace. It cannot be changed."}
    generateName: {type: string, help: "A prefix from which the server makes a unique name, where name is empty."}
    namespace: {type: string, help: The namespace that holds it. Cluster-wide kinds have none.}
    labels: {type: map of string, help: Keys and values by which objects are selected.}
    annotations: {type: map of string, help: Notes for tools and people. Nothing selects by them.}
    finalizers: {type: list of string, help: A deleted object stays until each of these has been removed.}
    ownerReferences: {type: list of OwnerReference, help: The object is deleted when all its owners are gone.}
    uid: {type: string, help: Set by the server. It tells apart objects that have had the same name.}
    resourceVersion: {type: string, help: Set by the server. An update with an older one is refused.}
    generation: {type: integer, help: Set by the server. It rises when the spec changes.}
    creationTimestamp: {type: Time, help: Set by the server.}
    deletionTimestamp: {type: Time, help: Set by the server while the object is being deleted.}
    deletionGracePeriodSeconds: {type: integer, help: Set by the server while the object is being deleted.}
    managedFields: {type: list of object, help: The server's record of who set which field.}
    selfLink: {type: string, help: No longer used.}

OwnerReference:
  help: An owner of the object.
  fields:
    apiVersion: {type: string, required: true, help: The owner's API version.}
    kind: {type: string, required: true, help: The owner's kind.}
    name: {type: string, required: true, help: The owner's name.}
    uid: {type: string, required: true, help: The owner's UID.}
    controller: {type: boolean, help: Whether this owner manages the object.}
    blockOwnerDeletion: {type: boolean, help: Whether a foreground deletion of the owner waits for this object.}

Condition:
  help: One aspect of an object's state.
  fields:
    type: {type: string, required: true, help: Which aspect.}
    status: {type: string, required: true, enum: ["True", "False", Unknown], help: Whether it holds.}
    reason: {type: string, help: "Why, as one word for programs."}
    message: {type: string, help: "Why, for people."}
    lastTransitionTime: {type: Time, help: When the status last changed.}
    observedGeneration: {type: integer, help: The generation that it was judged on.}

NodeSelector:
  help: Chooses nodes.
  fields:
    nodeSelectorTerms: {type: list of NodeSelectorTerm, required: true, help: A node must match one of the terms.}

NodeSelectorTerm:
  help: Requirements that must all hold. An empty term matches no node.
  fields:
    matchExpressions: {type: list of NodeSelectorRequirement, help: Requirements on the node's labels.}
    matchFields: {type: list of NodeSelectorRequirement, help: Requirements on metadata.name.}

NodeSelectorRequirement:
  help: A test of one label or field.
  fields:
    key: {type: string, required: true, help: The label or field.}
    operator: {type: string, required: true, enum: [In, NotIn, Exists, DoesNotExist, Gt, Lt], help: How it is tested.}
    values: {type: list of string, help: "Needed by In and NotIn. Gt and Lt take one number."}

LabelSelector:
  help: Chooses objects by their labels. All of its parts must hold.
  fields:
    matchLabels: {type: map of string, help: Labels that must have exactly these values.}
    matchExpressions: {type: list of LabelSelectorRequirement, help: "Tests with a key, an operator and values."}

LabelSelectorRequirement:
  help: A test of one label.
  fields:
    key: {type: string, required: true, help: The label.}
    operator: {type: string, required: true, enum: [In, NotIn, Exists, DoesNotExist], help: How it is tested.}
    values: {type: list of string, help: Needed by In and NotIn.}

CustomResourceDefinition:
  help: Adds a kind to the API.
  fields:
    spec: {type: CustomResourceDefinitionSpec, required: true, help: The new kind.}
    status: {type: object, help: Set by the server.}

CustomResourceDefinitionSpec:
  help: The new kind.
  open: true
  fields:
    group: {type: string, required: true, help: "Its API group, such as example.com."}
    scope: {type: string, required: true, enum: [Namespaced, Cluster], help: Whether its objects live in namespaces.}
    names: {type: object, required: true, help: "Its kind, plural and other names."}
    versions: {type: list of object, required: true, minItems: 1, help: "Its versions, each with a schema."}
