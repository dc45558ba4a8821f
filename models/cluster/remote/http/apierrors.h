#pragma once

#include "base/result.h"
#include "cluster/remote/http/http.h"
#include "manifest/value.h"

namespace claimboard::cluster {

/// Says which step of a connection failed and what to do. `certificate` has the fields of one that was not trusted.
Error connectionError(const HttpFailure& failure, const Endpoint& endpoint, const HttpResponse& certificate = {});
/// The error for an answer that is no success, whether its body is a Status or not.
Error responseError(const HttpResponse& response, const Endpoint& endpoint);
/// The error that a Status object describes.
Error statusError(const Value& status);
/// For an answer that claims success and is not what was asked for.
Error malformedAnswerError();

/// Whether it concerns the connection or the sign-in, and so every request alike.
bool endsConnection(const Error& error);

/// The texts of the Warning headers.
QStringList warningsOf(const HttpResponse& response);

} // namespace claimboard::cluster
