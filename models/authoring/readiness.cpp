#include "authoring/readiness.h"

#include "authoring/embedded.h"

namespace claimboard::api {

const Value& readinessDefinition()
{
    static const Value definition = readEmbeddedYaml("crd/podschedulingreadiness.yaml");
    return definition;
}

} // namespace claimboard::api
