#pragma once

#include "base/result.h"

#include <curl/curl.h>

namespace claimboard::cluster {

/// libcurl's functions, loaded at the first connection. It brings some thirty libraries with it, and linking it would
/// add a fifth to every start, also to those that only read a file.
struct Libcurl {
    decltype(&curl_easy_cleanup) easyCleanup = nullptr;
    decltype(&curl_easy_getinfo) easyGetinfo = nullptr;
    decltype(&curl_easy_init) easyInit = nullptr;
    decltype(&curl_easy_setopt) easySetopt = nullptr;
    decltype(&curl_easy_strerror) easyStrerror = nullptr;
    decltype(&curl_global_init) globalInit = nullptr;
    decltype(&curl_multi_add_handle) multiAddHandle = nullptr;
    decltype(&curl_multi_cleanup) multiCleanup = nullptr;
    decltype(&curl_multi_info_read) multiInfoRead = nullptr;
    decltype(&curl_multi_init) multiInit = nullptr;
    decltype(&curl_multi_remove_handle) multiRemoveHandle = nullptr;
    decltype(&curl_multi_setopt) multiSetopt = nullptr;
    decltype(&curl_multi_socket_action) multiSocketAction = nullptr;
    decltype(&curl_slist_append) slistAppend = nullptr;
    decltype(&curl_slist_free_all) slistFreeAll = nullptr;
    decltype(&curl_version_info) versionInfo = nullptr;

    /// Tries once, and keeps the result.
    static const Result<Libcurl>& load();
};

/// Only after Libcurl::load() has succeeded.
inline const Libcurl& curl()
{
    return *Libcurl::load();
}

} // namespace claimboard::cluster
