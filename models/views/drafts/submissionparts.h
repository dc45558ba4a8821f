#pragma once

#include "views/drafts/submission.h"

// What the two halves of a Submission share.

namespace claimboard::views {

using WriteVerb = cluster::Write::Verb;
using WriteAnswer = Result<cluster::Written>;

template <typename T>
bool failedWith(const Result<T>& result, Error::Category category)
{
    return !result && result.error().category == category;
}

inline bool hasSameUid(const Value& left, const Value& right)
{
    return left["metadata"]["uid"] == right["metadata"]["uid"];
}

/// The whole object to put, tied to the version that was read so that it undoes no later change.
inline Value updateBodyOf(const Step& step)
{
    Value body = step.wanted;
    for (const char* key : {"uid", "resourceVersion"})
        body.edit("metadata").set(key, step.live["metadata"][key]);
    if (step.live.contains("status"))
        body.set("status", step.live["status"]);
    return body;
}

} // namespace claimboard::views
