#include "cluster/remote/config/kubecontext.h"

#include "base/files.h"

namespace claimboard::cluster {

Result<std::string> PemSource::read() const
{
    if (file.isEmpty())
        return data;
    return readFile(file, kubeconfigFileLimit);
}

} // namespace claimboard::cluster
