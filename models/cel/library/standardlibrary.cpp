#include "cel/library/standardlibrary.h"

#include "cel/library/parts.h"

namespace claimboard::cel {

const Library& standardLibrary()
{
    static const Library standard = [] {
        Library library;
        for (const auto addPart : {addOperators, addConversions, addOptionals, addStrings, addPatterns, addLists,
                                   addTime, addQuantities, addVersions, addAddresses, addUrls, addFormats})
            addPart(library);
        return library;
    }();
    return standard;
}

} // namespace claimboard::cel
