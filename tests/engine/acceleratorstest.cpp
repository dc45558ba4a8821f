#include "inventory/accelerators.h"
#include "api/codec/decode.h"
#include "base/text.h"
#include "manifest/documents/documents.h"
#include "support/testrunner.h"

#include <QTest>

using namespace claimboard;

class AcceleratorsTest : public QObject
{
    Q_OBJECT

private slots:
    void labelsNameTheModel_data()
    {
        QTest::addColumn<QByteArray>("resource");
        QTest::addColumn<QByteArray>("labels");
        QTest::addColumn<QByteArray>("model");
        QTest::addColumn<double>("share");
        QTest::addColumn<QByteArray>("driverVersion");
        const auto row = [](const char* name, const char* resource, const char* labels, const char* model,
                            double share = 1, const char* driverVersion = "") {
            QTest::newRow(name) << QByteArray(resource) << QByteArray(labels) << QByteArray(model) << share
                                << QByteArray(driverVersion);
        };
        row("no label", "nvidia.com/gpu", "", "nvidia.com/gpu");
        row("whole", "nvidia.com/gpu",
            "nvidia.com/gpu.product: NVIDIA-L4, nvidia.com/gpu.replicas: '1', nvidia.com/cuda.driver-version.full: "
            "550.54.15",
            "NVIDIA L4", 1, "550.54.15");
        row("older version labels", "nvidia.com/gpu",
            "nvidia.com/cuda.driver.major: '535', nvidia.com/cuda.driver.minor: '104', nvidia.com/cuda.driver.rev: "
            "'05'",
            "nvidia.com/gpu", 1, "535.104.05");
        row("time slices", "nvidia.com/gpu", "nvidia.com/gpu.product: Tesla-T4-SHARED, nvidia.com/gpu.replicas: '4'",
            "Tesla T4 (time-slicing)", 0.25);
        row("renamed, MPS", "nvidia.com/gpu.shared",
            "nvidia.com/gpu.product: Tesla-T4, nvidia.com/gpu.replicas: '2', nvidia.com/gpu.sharing-strategy: mps",
            "Tesla T4 (MPS)", 0.5);
        row("renamed, no label", "nvidia.com/gpu.shared", "", "nvidia.com/gpu.shared");
        row("MIG single", "nvidia.com/gpu", "nvidia.com/gpu.product: A100-SXM4-40GB-MIG-1g.5gb",
            "A100 SXM4 40GB MIG 1g.5gb", 1.0 / 7);
        row("MIG mixed", "nvidia.com/mig-2g.12gb", "nvidia.com/gpu.product: NVIDIA-A30, nvidia.com/gpu.replicas: '4'",
            "NVIDIA A30 MIG 2g.12gb", 0.5);
        row("MIG and time slices", "nvidia.com/mig-1g.10gb",
            "nvidia.com/mig-1g.10gb.product: NVIDIA-H100-MIG-1g.10gb-SHARED, nvidia.com/mig-1g.10gb.replicas: '2'",
            "NVIDIA H100 MIG 1g.10gb (time-slicing)", 1.0 / 14);
        row("MIG, no label", "nvidia.com/mig-3g.20gb", "", "nvidia.com/mig-3g.20gb", 3.0 / 7);
        row("GKE", "nvidia.com/gpu", "cloud.google.com/gke-accelerator: nvidia-l4", "NVIDIA L4");
        row("GKE, partitioned and shared", "nvidia.com/gpu",
            "cloud.google.com/gke-accelerator: nvidia-a100-80gb, cloud.google.com/gke-gpu-partition-size: 1g.10gb, "
            "cloud.google.com/gke-gpu-sharing-strategy: time-sharing, cloud.google.com/gke-max-shared-clients-per-gpu: "
            "'3'",
            "NVIDIA A100 80GB MIG 1g.10gb (time-slicing)", 1.0 / 21);
        row("TPU", "google.com/tpu", "cloud.google.com/gke-tpu-accelerator: tpu-v6e-slice", "tpu-v6e-slice");
        row("EKS", "nvidia.com/gpu", "karpenter.k8s.aws/instance-gpu-name: a10g", "NVIDIA A10G");
        row("Neuron", "aws.amazon.com/neuron", "karpenter.k8s.aws/instance-accelerator-name: trainium", "AWS trainium");
        row("AKS", "nvidia.com/gpu", "karpenter.azure.com/sku-gpu-name: A100", "NVIDIA A100");
        row("AMD", "amd.com/gpu",
            "amd.com/gpu.product-name: AMD_Instinct_MI300X_OAM, amd.com/gpu.driver-version: 6.12.12, "
            "amd.com/compute-memory-partition: spx_nps1",
            "AMD Instinct MI300X OAM", 1, "6.12.12");
        row("AMD, partitioned", "amd.com/cpx_nps4", "beta.amd.com/gpu.product-name: Instinct_MI300X",
            "Instinct MI300X cpx_nps4", 0.125);
        row("Intel", "gpu.intel.com/i915", "gpu.intel.com/product: Max_1550, gpu.intel.com/device.count: '8'",
            "Intel Max 1550");
        row("Intel, shared", "gpu.intel.com/xe", "gpu.intel.com/product: Arc_Pro_B60, gpu.intel.com/device.count: '2'",
            "Intel Arc Pro B60 (time-slicing)", 0.25);
        row("another vendor's label", "amd.com/gpu", "nvidia.com/gpu.product: NVIDIA-L4", "amd.com/gpu");
        row("nonsense", "nvidia.com/gpu", "nvidia.com/gpu.replicas: '99999999999999999999'", "nvidia.com/gpu");
    }

    void labelsNameTheModel()
    {
        QFETCH(QByteArray, resource);
        QFETCH(QByteArray, labels);
        const auto documents =
            parseDocuments(concat("{apiVersion: v1, kind: Node, metadata: {name: a, labels: {", labels.data(),
                                  "}}, status: {capacity: {", resource.data(), ": '8'}}}"));
        QVERIFY(documents);
        const auto node = api::objectAs<api::Node>(api::decode(documents->front().value, Atom()));
        QVERIFY(engine::isAcceleratorResource(resource.data()));
        const engine::Accelerator found = engine::acceleratorOn(*node, Atom(resource.data()));
        QTEST(QByteArray::fromStdString(found.model().string()), "model");
        QTEST(found.shareOfDevice(), "share");
        QTEST(QByteArray::fromStdString(found.driverVersion), "driverVersion");
    }

    void whatMeasuresAGpuIsNoGpu()
    {
        for (const char* name : {"nvidia.com/gpumem", "volcano.sh/vgpu-memory", "gpu.intel.com/millicores",
                                 "gpu.intel.com/i915_monitoring", "rdma/hca", "example.com/dongle", "gpu"})
            QVERIFY2(!engine::isAcceleratorResource(name), name);
        for (const char* name : {"dra.net", "compute-domain.nvidia.com", "dra.cpu"})
            QVERIFY2(!engine::isAcceleratorDriver(name), name);
    }
};

CLAIMBOARD_TEST(AcceleratorsTest)

#include "acceleratorstest.moc"
