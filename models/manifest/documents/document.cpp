#include "manifest/documents/document.h"

#include "base/text.h"

namespace claimboard {

Place Document::locate(std::string_view field) const
{
    Place place = source ? source->locate(field) : Place();
    place.field = toQString(field);
    return place;
}

} // namespace claimboard
