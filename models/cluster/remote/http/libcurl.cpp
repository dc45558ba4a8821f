#include "cluster/remote/http/libcurl.h"

#include <QLibrary>

namespace claimboard::cluster {

namespace {

Result<Libcurl> resolveLibcurl()
{
    QLibrary library(QStringLiteral("curl"), 4);
    bool isWhole = true;
    const auto resolve = [&]<typename Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(library.resolve(name));
        isWhole = isWhole && function;
    };
    Libcurl functions;
    resolve(functions.easyCleanup, "curl_easy_cleanup");
    resolve(functions.easyGetinfo, "curl_easy_getinfo");
    resolve(functions.easyInit, "curl_easy_init");
    resolve(functions.easySetopt, "curl_easy_setopt");
    resolve(functions.easyStrerror, "curl_easy_strerror");
    resolve(functions.globalInit, "curl_global_init");
    resolve(functions.multiAddHandle, "curl_multi_add_handle");
    resolve(functions.multiCleanup, "curl_multi_cleanup");
    resolve(functions.multiInfoRead, "curl_multi_info_read");
    resolve(functions.multiInit, "curl_multi_init");
    resolve(functions.multiRemoveHandle, "curl_multi_remove_handle");
    resolve(functions.multiSetopt, "curl_multi_setopt");
    resolve(functions.multiSocketAction, "curl_multi_socket_action");
    resolve(functions.slistAppend, "curl_slist_append");
    resolve(functions.slistFreeAll, "curl_slist_free_all");
    resolve(functions.versionInfo, "curl_version_info");
    if (!isWhole)
        return Error{.category = Error::Category::Unreachable, .message = library.errorString()};
    functions.globalInit(CURL_GLOBAL_DEFAULT);
    // An older one would pass over options that it does not know.
    if (const curl_version_info_data* found = functions.versionInfo(CURLVERSION_FIRST);
        found->version_num < CURL_VERSION_BITS(7, 87, 0))
        return Error{.category = Error::Category::Unreachable, .message = QString::fromLatin1(found->version)};
    return functions;
}

} // namespace

const Result<Libcurl>& Libcurl::load()
{
    static const Result<Libcurl> functions = resolveLibcurl();
    return functions;
}

} // namespace claimboard::cluster
