#include "inventory/accelerators.h"

#include "base/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <initializer_list>
#include <utility>

namespace claimboard::engine {

namespace {

constexpr std::string_view migPrefix = "nvidia.com/mig-";
constexpr std::string_view renamedSuffix = ".shared";

/// Whether the plugin has marked it as shared by its name.
bool isRenamed(std::string_view resource)
{
    return resource.ends_with(renamedSuffix);
}

std::string_view withoutSuffix(std::string_view text, std::string_view suffix)
{
    return text.ends_with(suffix) ? text.substr(0, text.size() - suffix.size()) : text;
}

/// Such as amd.com/cpx_nps4.
bool isAmdPartitionResource(std::string_view resource)
{
    return resource.starts_with("amd.com/") && resource.find("px_nps") != std::string_view::npos;
}

/// AMD's mode SPX leaves a GPU whole.
std::string_view amdPartition(std::string_view mode)
{
    return mode.starts_with("spx") ? std::string_view() : mode;
}

std::string_view partitionNamedBy(std::string_view resource)
{
    if (resource.starts_with(migPrefix))
        return withoutSuffix(resource.substr(migPrefix.size()), renamedSuffix);
    return isAmdPartitionResource(resource) ? amdPartition(resource.substr(resource.find('/') + 1))
                                            : std::string_view();
}

int leadingNumber(std::string_view text)
{
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return std::max(number, 0);
}

/// The value of the first of these labels that the node has.
std::string_view firstLabel(const api::Node& node, std::initializer_list<std::string_view> keys)
{
    for (const std::string_view key : keys) {
        for (const api::Label& label : node.labels) {
            if (label.key == key && !label.value.empty())
                return label.value;
        }
    }
    return {};
}

/// A label's value can have no spaces, so labellers put these in their place.
std::string productOf(std::string_view labelValue)
{
    std::string product(labelValue);
    std::ranges::replace_if(
        product, [](char letter) { return letter == '-' || letter == '_'; }, ' ');
    return product;
}

/// The clouds write "nvidia-tesla-t4", "a10g" or "A100".
std::string cloudProduct(const api::Node& node, std::string_view vendor)
{
    std::string product =
        productOf(firstLabel(node, {"cloud.google.com/gke-accelerator", "karpenter.k8s.aws/instance-gpu-name",
                                    "eks.amazonaws.com/instance-gpu-name", "k8s.amazonaws.com/accelerator",
                                    "karpenter.azure.com/sku-gpu-name", "gpu.nvidia.com/class"}));
    for (char& letter : product)
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    return product.empty() || product.starts_with(vendor) ? product : concat(vendor, " ", product);
}

void readNvidiaSharing(const api::Node& node, std::string_view stem, bool isMarkedShared, Accelerator& found)
{
    const int replicas = std::max(leadingNumber(firstLabel(node, {concat(stem, ".replicas")})),
                                  leadingNumber(firstLabel(node, {"cloud.google.com/gke-max-shared-clients-per-gpu"})));
    // Where the plugin renames what it shares, it may leave some devices whole under the old name.
    const bool isLeftWhole = !isRenamed(found.resource) && node.capacity[Atom(concat(stem, renamedSuffix))].sign() > 0;
    if (isLeftWhole || (replicas <= 1 && !isMarkedShared))
        return;
    const std::string_view strategy =
        firstLabel(node, {"cloud.google.com/gke-gpu-sharing-strategy", concat(stem, ".sharing-strategy")});
    found.sharing = strategy == "mps" ? Accelerator::Sharing::Mps : Accelerator::Sharing::TimeSlicing;
    found.replicas = replicas > 1 ? replicas : 0;
}

/// GPU Feature Discovery writes RESOURCE.product as PRODUCT[-MIG-PROFILE][-SHARED].
void readNvidiaLabels(const api::Node& node, Accelerator& found)
{
    constexpr std::string_view sharedMark = "-SHARED";
    constexpr std::string_view migMark = "-MIG-";
    const std::string_view stem = withoutSuffix(found.resource, renamedSuffix);
    const std::string_view own = firstLabel(node, {concat(stem, ".product")});
    std::string_view product =
        withoutSuffix(own.empty() ? firstLabel(node, {"nvidia.com/gpu.product"}) : own, sharedMark);
    const std::size_t mig = product.find(migMark);
    if (found.partition.empty()) {
        found.partition = mig != std::string_view::npos ? product.substr(mig + migMark.size())
                                                        : firstLabel(node, {"cloud.google.com/gke-gpu-partition-size"});
    }
    product = product.substr(0, mig);
    found.product = product.empty() ? cloudProduct(node, "NVIDIA") : productOf(product);
    readNvidiaSharing(node, stem, own.ends_with(sharedMark) || isRenamed(found.resource), found);

    found.driverVersion = firstLabel(node, {"nvidia.com/cuda.driver-version.full"});
    if (found.driverVersion.empty()) {
        for (const std::string_view part : {"major", "minor", "rev"}) {
            if (const std::string_view number = firstLabel(node, {concat("nvidia.com/cuda.driver.", part)});
                !number.empty())
                found.driverVersion += concat(found.driverVersion.empty() ? "" : ".", number);
        }
    }
}

void readAmdLabels(const api::Node& node, Accelerator& found)
{
    found.product = productOf(firstLabel(node, {"amd.com/gpu.product-name", "beta.amd.com/gpu.product-name"}));
    if (found.product.empty())
        found.product = cloudProduct(node, "AMD");
    if (!isAmdPartitionResource(found.resource))
        found.partition = amdPartition(firstLabel(node, {"amd.com/compute-memory-partition"}));
    found.driverVersion = firstLabel(node, {"amd.com/gpu.driver-version", "beta.amd.com/gpu.driver-version"});
}

/// Intel's plugin can offer each GPU several times, which shows only in there being more counts than GPUs.
void readIntelLabels(const api::Node& node, Accelerator& found)
{
    if (const std::string_view product = firstLabel(node, {"gpu.intel.com/product", "gpu.intel.com/family"});
        !product.empty())
        found.product = concat("Intel ", productOf(product));
    const int gpus = leadingNumber(firstLabel(node, {"gpu.intel.com/device.count"}));
    const std::int64_t counts = node.capacity[found.resource].wholeUnits();
    if (gpus > 0 && counts > gpus && counts % gpus == 0 && std::in_range<int>(counts)) {
        found.sharing = Accelerator::Sharing::TimeSlicing;
        found.replicas = static_cast<int>(counts / gpus);
    }
}

void readNeuronLabels(const api::Node& node, Accelerator& found)
{
    const std::string_view chip = firstLabel(
        node, {"karpenter.k8s.aws/instance-accelerator-name", "eks.amazonaws.com/instance-accelerator-name"});
    if (!chip.empty())
        found.product = concat("AWS ", chip, found.resource.view().ends_with("core") ? " core" : "");
}

} // namespace

Atom Accelerator::model() const
{
    if (product.empty() && partitionNamedBy(resource) == partition && (sharing == Sharing::None || isRenamed(resource)))
        return resource;
    std::string name = product.empty() ? resource.string() : product;
    if (!partition.empty())
        name += concat(resource.view().starts_with("nvidia.com/") ? " MIG " : " ", partition);
    if (sharing != Sharing::None)
        name += concat(" (", sharingName(sharing), ")");
    return Atom(name);
}

double Accelerator::shareOfDevice() const
{
    double share = 1;
    if (partition.starts_with("cpx")) {
        share = 1.0 / 8;
    } else if (partition.starts_with("qpx")) {
        share = 1.0 / 4;
    } else if (partition.starts_with("dpx")) {
        share = 1.0 / 2;
    } else if (const int slices = leadingNumber(partition); slices > 0) {
        // A MIG profile begins with its compute slices.
        const bool hasFour = product.find("A30") != std::string::npos || product.find("RTX") != std::string::npos;
        share = std::min(slices / (hasFour ? 4.0 : 7.0), 1.0);
    }
    return share / std::max(replicas, 1);
}

std::string_view sharingName(Accelerator::Sharing sharing)
{
    constexpr std::array<std::string_view, 3> names{"", "time-slicing", "MPS"};
    return names[static_cast<std::size_t>(sharing)];
}

bool isAcceleratorResource(std::string_view name)
{
    if (!api::isExtendedResource(name))
        return false;
    constexpr std::array<std::string_view, 11> kinds{"gpu",        "gpu.shared",   "tpu",  "npu", "gaudi",    "neuron",
                                                     "neuroncore", "neurondevice", "i915", "xe",  "Ascend910"};
    return std::ranges::count(kinds, name.substr(name.find('/') + 1)) > 0 || name.starts_with(migPrefix) ||
           isAmdPartitionResource(name);
}

bool isAcceleratorDriver(std::string_view name)
{
    if (name.find('/') != std::string_view::npos)
        return isAcceleratorResource(name);
    constexpr std::array<std::string_view, 5> kinds{"gpu", "tpu", "npu", "gaudi", "neuron"};
    return std::ranges::count(kinds, name.substr(0, name.find_first_of(".-"))) > 0;
}

bool standsForDriver(std::string_view resource, std::string_view driver)
{
    const std::size_t slash = resource.find('/');
    const std::string_view domain = resource.substr(0, slash);
    const std::string_view name = resource.substr(slash + 1);
    return driver == domain || driver == concat(name, ".", domain) ||
           (driver == "gpu.nvidia.com" && (resource.starts_with(migPrefix) || resource == "nvidia.com/gpu.shared")) ||
           (driver == "gpu.amd.com" && isAmdPartitionResource(resource)) ||
           (driver == "gaudi.intel.com" && resource == "habana.ai/gaudi") ||
           (driver.starts_with("neuron.") && resource.starts_with("aws.amazon.com/neuron"));
}

Accelerator acceleratorOn(const api::Node& node, Atom resource)
{
    Accelerator found{.resource = resource, .partition = std::string(partitionNamedBy(resource))};
    const std::string_view name = resource;
    if (name.starts_with("nvidia.com/"))
        readNvidiaLabels(node, found);
    else if (name.starts_with("amd.com/"))
        readAmdLabels(node, found);
    else if (name.starts_with("gpu.intel.com/"))
        readIntelLabels(node, found);
    else if (name == "google.com/tpu")
        found.product = firstLabel(node, {"cloud.google.com/gke-tpu-accelerator"});
    else if (name.starts_with("aws.amazon.com/"))
        readNeuronLabels(node, found);
    else
        found.product = productOf(firstLabel(node, {concat(name, ".product"), concat(name, ".product-name")}));
    return found;
}

} // namespace claimboard::engine
