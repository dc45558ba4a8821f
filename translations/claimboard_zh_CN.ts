<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Action</name>
    <message>
        <source>Cordon</source>
        <translation>封锁</translation>
    </message>
    <message>
        <source>Cordon %1?</source>
        <translation>要封锁 %1 吗？</translation>
    </message>
    <message>
        <source>No new pod is scheduled there. Those that it has keep running.</source>
        <translation>不会再有新 Pod 调度到该节点，已有的 Pod 继续运行。</translation>
    </message>
    <message>
        <source>Cordoned %1 in %2.</source>
        <translation>已封锁 %2 中的 %1。</translation>
    </message>
    <message>
        <source>Uncordon</source>
        <translation>解除封锁</translation>
    </message>
    <message>
        <source>Uncordon %1?</source>
        <translation>要解除 %1 的封锁吗？</translation>
    </message>
    <message>
        <source>Pods can be scheduled there again.</source>
        <translation>Pod 可以再次调度到该节点。</translation>
    </message>
    <message>
        <source>Uncordoned %1 in %2.</source>
        <translation>已解除 %2 中 %1 的封锁。</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>腾空</translation>
    </message>
    <message>
        <source>Drain %1?</source>
        <translation>要腾空 %1 吗？</translation>
    </message>
    <message>
        <source>It is cordoned, and its pods are evicted as their disruption budgets allow. Static pods and those of DaemonSets stay.</source>
        <translation>节点将被封锁，其 Pod 会在干扰预算允许的范围内被驱逐。静态 Pod 和 DaemonSet 的 Pod 会保留。</translation>
    </message>
    <message>
        <source>Drained %1 in %2.</source>
        <translation>已腾空 %2 中的 %1。</translation>
    </message>
    <message>
        <source>Evict</source>
        <translation>驱逐</translation>
    </message>
    <message>
        <source>Evict %1?</source>
        <translation>要驱逐 %1 吗？</translation>
    </message>
    <message>
        <source>It ends, if its disruption budget allows that.</source>
        <translation>如果干扰预算允许，它将结束。</translation>
    </message>
    <message>
        <source>Evicted %1 in %2.</source>
        <translation>已驱逐 %2 中的 %1。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>扩缩</translation>
    </message>
    <message>
        <source>Scale %1?</source>
        <translation>要扩缩 %1 吗？</translation>
    </message>
    <message>
        <source>An autoscaler or a deployment tool may change the number again.</source>
        <translation>自动扩缩器或部署工具可能会再次更改该数量。</translation>
    </message>
    <message>
        <source>Scaled %1 in %2.</source>
        <translation>已扩缩 %2 中的 %1。</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>Restart %1?</source>
        <translation>要重启 %1 吗？</translation>
    </message>
    <message>
        <source>Its pods are replaced as in an update, and get new claims from their templates.</source>
        <translation>其 Pod 会像更新时一样被替换，并从模板获得新的申领。</translation>
    </message>
    <message>
        <source>Began to restart %1 in %2.</source>
        <translation>已开始重启 %2 中的 %1。</translation>
    </message>
    <message>
        <source>Suspend</source>
        <translation>挂起</translation>
    </message>
    <message>
        <source>Suspend %1?</source>
        <translation>要挂起 %1 吗？</translation>
    </message>
    <message>
        <source>It makes no pods until it is resumed.</source>
        <translation>恢复之前它不会创建 Pod。</translation>
    </message>
    <message>
        <source>Suspended %1 in %2.</source>
        <translation>已挂起 %2 中的 %1。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Resume %1?</source>
        <translation>要恢复 %1 吗？</translation>
    </message>
    <message>
        <source>It makes its pods again.</source>
        <translation>它将重新创建 Pod。</translation>
    </message>
    <message>
        <source>Resumed %1 in %2.</source>
        <translation>已恢复 %2 中的 %1。</translation>
    </message>
</context>
<context>
    <name>Admission</name>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>%1 has changed since it was read.</source>
        <translation>%1 在读取之后已被更改。</translation>
    </message>
    <message>
        <source>Load it again and repeat the change.</source>
        <translation>请重新加载后再次更改。</translation>
    </message>
    <message>
        <source>%1 is invalid.</source>
        <translation>%1 无效。</translation>
    </message>
    <message>
        <source>This cluster does not serve %1 in %2.</source>
        <translation>此集群不以 %2 提供 %1。</translation>
    </message>
    <message>
        <source>The object names another namespace than %1.</source>
        <translation>对象指定的命名空间不是 %1。</translation>
    </message>
    <message>
        <source>A new object must not have one.</source>
        <translation>新对象不得包含此字段。</translation>
    </message>
    <message>
        <source>%1 is still being deleted.</source>
        <translation>%1 仍在删除中。</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>A custom resource takes no strategic merge patch.</source>
        <translation>定制资源不接受策略性合并补丁。</translation>
    </message>
    <message>
        <source>The kind, name and namespace of %1 cannot be changed.</source>
        <translation>%1 的类别、名称和命名空间无法更改。</translation>
    </message>
    <message>
        <source>Another object has this name now.</source>
        <translation>此名称现已属于另一个对象。</translation>
    </message>
    <message>
        <source>A sandbox has no subresource %1.</source>
        <translation>沙箱没有子资源 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be deleted.</source>
        <translation>无法删除 %1。</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>可放置</translation>
    </message>
    <message>
        <source>Request %1 of claim %2</source>
        <translation>申领 %2 的请求 %1</translation>
    </message>
    <message>
        <source>Request %1</source>
        <translation>请求 %1</translation>
    </message>
    <message>
        <source>This evicts %1.</source>
        <translation>这会驱逐 %1。</translation>
    </message>
</context>
<context>
    <name>ApiClient</name>
    <message>
        <source>The certificate authority&apos;s file is empty.</source>
        <translation>证书颁发机构的文件为空。</translation>
    </message>
    <message>
        <source>The server&apos;s answer cannot be read.</source>
        <translation>无法读取服务器的响应。</translation>
    </message>
</context>
<context>
    <name>ApiPath</name>
    <message>
        <source>A name is required.</source>
        <translation>必须提供名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name in Kubernetes.</source>
        <translation>“%1”不能用作 Kubernetes 中的名称。</translation>
    </message>
</context>
<context>
    <name>Attention</name>
    <message>
        <source>Pending</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>It fits, and the scheduler has yet to place it.</source>
        <translation>可以放置，但调度器尚未放置它。</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>受阻</translation>
    </message>
    <message numerus="yes">
        <source>%n more pod(s) of %1 (waits|wait) too.</source>
        <translation>
            <numerusform>%1 另有 %n 个 Pod 也在等待。</numerusform>
        </translation>
    </message>
    <message>
        <source>This has lasted for %1.</source>
        <translation>已持续 %1。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>About %1:</source>
        <translation>关于 %1：</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>需要关注</translation>
    </message>
    <message numerus="yes">
        <source>%n more pod(s) of %1 (is|are) stuck too.</source>
        <translation>
            <numerusform>%1 另有 %n 个 Pod 同样受阻。</numerusform>
        </translation>
    </message>
    <message>
        <source>Node %1: %2</source>
        <translation>节点 %1：%2</translation>
    </message>
    <message>
        <source>Read the Log</source>
        <translation>查看日志</translation>
    </message>
</context>
<context>
    <name>CardContent</name>
    <message>
        <source>Met</source>
        <translation>已满足</translation>
    </message>
    <message>
        <source>Awaited</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>No failure</source>
        <translation>无故障</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>You cannot see all %1, so there may be more.</source>
        <translation>你看不到全部%1，因此可能还有更多。</translation>
    </message>
    <message>
        <source>%1 (not found)</source>
        <translation>%1（未找到）</translation>
    </message>
    <message>
        <source>The first %1 of %2</source>
        <translation>前 %1 项，共 %2 项</translation>
    </message>
    <message>
        <source>Admin access</source>
        <translation>管理员访问</translation>
    </message>
    <message>
        <source>Tolerates any taint</source>
        <translation>容忍任何污点</translation>
    </message>
    <message>
        <source>Tolerates %1</source>
        <translation>容忍 %1</translation>
    </message>
    <message>
        <source>Did not fit</source>
        <translation>未能满足</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>未用到</translation>
    </message>
    <message>
        <source>All requests</source>
        <translation>所有请求</translation>
    </message>
    <message>
        <source>%1 (not published)</source>
        <translation>%1（未发布）</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>A claim gets its devices when a pod that uses it is scheduled.</source>
        <translation>使用申领的 Pod 被调度时，申领才会获得设备。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>已分配</translation>
    </message>
    <message>
        <source>Spec</source>
        <translation>规约</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s)</source>
        <translation>
            <numerusform>%n 个请求</numerusform>
        </translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Device Class</source>
        <translation>设备类</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Selectors</source>
        <translation>选择器</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>A driver allocates this through %1. Its YAML has the rest.</source>
        <translation>由驱动通过 %1 分配。其余内容见其 YAML。</translation>
    </message>
    <message>
        <source>Of the rows of one request, the first that fits is taken.</source>
        <translation>同一请求的各行中，采用第一个能满足的。</translation>
    </message>
    <message>
        <source>Constraints and Configuration</source>
        <translation>约束与配置</translation>
    </message>
    <message>
        <source>Applies To</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Share the same attribute</source>
        <translation>属性值相同</translation>
    </message>
    <message>
        <source>Differ in the attribute</source>
        <translation>属性值各不相同</translation>
    </message>
    <message>
        <source>Parameters for %1</source>
        <translation>%1 的参数</translation>
    </message>
    <message>
        <source>Allocated Devices</source>
        <translation>已分配的设备</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>资源池</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>份额</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Holds it</source>
        <translation>占用</translation>
    </message>
    <message>
        <source>Names it</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>No pod uses this claim.</source>
        <translation>没有 Pod 使用此申领。</translation>
    </message>
    <message>
        <source>Used By</source>
        <translation>使用方</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>申领</translation>
    </message>
    <message>
        <source>No pod or Deployment names this template.</source>
        <translation>没有 Pod 或 Deployment 引用此模板。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>kind and name</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>UID</source>
        <translation>UID</translation>
    </message>
    <message>
        <source>Creation Time</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>Deletion Time</source>
        <translation>删除时间</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>属主</translation>
    </message>
    <message>
        <source>Finalizers</source>
        <translation>终结器</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>注解</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>The events could not be read: %1</source>
        <translation>无法读取事件：%1</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Last Seen</source>
        <translation>最近出现</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>No recent events.</source>
        <translation>近期没有事件。</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已占用</translation>
    </message>
    <message>
        <source>Tainted</source>
        <translation>有污点</translation>
    </message>
    <message>
        <source>Partly held</source>
        <translation>部分占用</translation>
    </message>
    <message>
        <source>Overlapped</source>
        <translation>被重叠</translation>
    </message>
    <message>
        <source>Perhaps free</source>
        <translation>可能空闲</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>已被取代</translation>
    </message>
    <message>
        <source>Incomplete: %1 of %2 slices</source>
        <translation>不完整：%1/%2 个切片</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>Pool State</source>
        <translation>资源池状态</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>世代</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>可访问范围</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>占用者</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>This slice lists no device.</source>
        <translation>此切片未列出任何设备。</translation>
    </message>
    <message>
        <source>Attributes of Every Device</source>
        <translation>所有设备共有的属性</translation>
    </message>
    <message>
        <source>None: every device is in the class</source>
        <translation>无：所有设备都属于此设备类</translation>
    </message>
    <message>
        <source>In the Class</source>
        <translation>属于此类</translation>
    </message>
    <message>
        <source>No published device is in this class.</source>
        <translation>没有已发布的设备属于此设备类。</translation>
    </message>
    <message>
        <source>You cannot see all claims, so fewer devices may be free.</source>
        <translation>你看不到全部申领，因此空闲设备可能更少。</translation>
    </message>
    <message>
        <source>No claim or template names this class.</source>
        <translation>没有申领或模板引用此设备类。</translation>
    </message>
    <message>
        <source>No slice publishes a device for this node.</source>
        <translation>没有切片为此节点发布设备。</translation>
    </message>
    <message>
        <source>Kubelet</source>
        <translation>kubelet</translation>
    </message>
    <message>
        <source>Taints</source>
        <translation>污点</translation>
    </message>
    <message>
        <source>The file only names this node, so it is taken to have room for any pod.</source>
        <translation>文件中只提到了此节点的名称，因此假定它能容纳任何 Pod。</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用率</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>已请求</translation>
    </message>
    <message>
        <source>Allocatable</source>
        <translation>可分配</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Resource Claims</source>
        <translation>资源申领</translation>
    </message>
    <message>
        <source>There are no claims in this namespace.</source>
        <translation>此命名空间中没有申领。</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本数</translation>
    </message>
    <message>
        <source>Max Surge</source>
        <translation>最大峰值</translation>
    </message>
    <message>
        <source>Max Unavailable</source>
        <translation>最大不可用</translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Not scheduled</source>
        <translation>未调度</translation>
    </message>
    <message>
        <source>Scheduling Gates</source>
        <translation>调度门控</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>调度器</translation>
    </message>
    <message>
        <source>Scheduler&apos;s Answer</source>
        <translation>调度器的答复</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>申领</translation>
    </message>
    <message>
        <source>There are no pods.</source>
        <translation>没有 Pod。</translation>
    </message>
    <message>
        <source>The draft has no device class that can be read.</source>
        <translation>草稿中没有可读取的设备类。</translation>
    </message>
    <message>
        <source>No published device matches.</source>
        <translation>没有匹配的已发布设备。</translation>
    </message>
    <message>
        <source>Pods on the Old Spec</source>
        <translation>使用旧规约的 Pod</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Their claims were made before this template was replaced. A pod gets the new spec only when it is made anew.</source>
        <translation>它们的申领创建于此模板被替换之前。Pod 只有重建后才会采用新规约。</translation>
    </message>
    <message>
        <source>Got the preferred one</source>
        <translation>获得首选项</translation>
    </message>
    <message>
        <source>Got fallback %1 of %2</source>
        <translation>获得第 %1 个备选项，共 %2 个</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>Shared Devices</source>
        <translation>共享设备</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>份额</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>CPU and Memory Through DRA</source>
        <translation>通过 DRA 提供的 CPU 和内存</translation>
    </message>
    <message>
        <source>NUMA Node</source>
        <translation>NUMA 节点</translation>
    </message>
    <message>
        <source>Claimed</source>
        <translation>已申领</translation>
    </message>
    <message>
        <source>Unclaimed</source>
        <translation>未申领</translation>
    </message>
    <message>
        <source>Claims and ordinary requests draw on the same allocatable, so both count under Resources, and less may be free than is unclaimed.</source>
        <translation>申领和普通请求消耗同一份可分配量，因此两者都计入“资源”，空闲量可能少于未申领量。</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>整个设备</translation>
    </message>
    <message>
        <source>Nothing is held</source>
        <translation>未被占用</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2/%3</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n slot(s)</source>
        <translation>
            <numerusform>%1/%n 个槽位</numerusform>
        </translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s)</source>
        <translation>
            <numerusform>%n 个设备</numerusform>
        </translation>
    </message>
    <message>
        <source>Parts Held</source>
        <translation>已占用部分</translation>
    </message>
    <message>
        <source>Can Still Be Had</source>
        <translation>仍可获得</translation>
    </message>
    <message>
        <source>Counters Left</source>
        <translation>剩余计数器</translation>
    </message>
    <message>
        <source>You cannot see all claims, so more parts may be held.</source>
        <translation>你看不到全部申领，因此被占用的部分可能更多。</translation>
    </message>
    <message>
        <source>Each of these can be had now. They overlap, so taking one rules out others.</source>
        <translation>其中每一种目前都可获得。它们相互重叠，选用一种就会排除其他某些。</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>接口</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Hardware Address</source>
        <translation>硬件地址</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>健康</translation>
    </message>
    <message>
        <source>Unhealthy</source>
        <translation>不健康</translation>
    </message>
    <message>
        <source>The driver does not report health, or its last report is too old.</source>
        <translation>驱动不报告健康状态，或其最近一次报告已过时。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>status and reason</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>status and message</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Binding Conditions</source>
        <translation>绑定状况</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>状况</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>起始时间</translation>
    </message>
    <message>
        <source>A device has failed. The scheduler releases the claim and allocates it again.</source>
        <translation>有设备发生故障。调度器将释放申领并重新分配。</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>已超时</translation>
    </message>
    <message>
        <source>The pod is bound once every condition is met. Unless it is configured otherwise, the scheduler waits for %1 and then allocates again.</source>
        <translation>所有状况都满足后，Pod 才会被绑定。除非另有配置，调度器会等待 %1，然后重新分配。</translation>
    </message>
    <message>
        <source>Device Status</source>
        <translation>设备状态</translation>
    </message>
    <message>
        <source>As the driver reports it</source>
        <translation>由驱动报告</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Device Health</source>
        <translation>设备健康状态</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康状态</translation>
    </message>
    <message>
        <source>Health affects neither allocation nor eviction. A taint on the device does.</source>
        <translation>健康状态既不影响分配，也不影响驱逐。设备上的污点才会。</translation>
    </message>
    <message>
        <source>Allocatable does not fall with use: it is what a node offers to pods in all. Free is allocatable less what its pods request.</source>
        <translation>可分配量不随使用而减少：它是节点向 Pod 提供的总量。空闲量等于可分配量减去其 Pod 的请求量。</translation>
    </message>
    <message>
        <source>You cannot see all pods, so less may be free.</source>
        <translation>你看不到全部 Pod，因此空闲量可能更少。</translation>
    </message>
    <message>
        <source>Extended Resources</source>
        <translation>扩展资源</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>pod and amount</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>This node counts no extended resource.</source>
        <translation>此节点没有登记扩展资源。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>No node counts an extended resource, and no class backs one.</source>
        <translation>没有节点登记扩展资源，也没有设备类支撑扩展资源。</translation>
    </message>
    <message>
        <source>Extended Resource</source>
        <translation>扩展资源</translation>
    </message>
    <message>
        <source>Nodes That Count It</source>
        <translation>登记它的节点</translation>
    </message>
    <message>
        <source>The feature gate DRAExtendedResource is off, so the name has no effect.</source>
        <translation>特性门控 DRAExtendedResource 已关闭，因此该名称不起作用。</translation>
    </message>
    <message>
        <source>Backed By</source>
        <translation>支撑方</translation>
    </message>
    <message>
        <source>Another class has the same name for it and wins, so no pod gets this class by it.</source>
        <translation>另一个设备类使用了相同的名称且优先，因此 Pod 不会通过它获得此设备类。</translation>
    </message>
    <message>
        <source>Those nodes hand it out themselves, without DRA. Where they also publish the devices in slices, one device can be given out twice.</source>
        <translation>这些节点不经 DRA 自行分配该资源。若它们同时在切片中发布这些设备，同一设备可能被分配两次。</translation>
    </message>
    <message>
        <source>A pod that requests it gets devices of this class, through a claim that the scheduler makes.</source>
        <translation>请求它的 Pod 会通过调度器创建的申领获得此设备类的设备。</translation>
    </message>
    <message>
        <source>Give a name, such as example.com/dongle.</source>
        <translation>请提供名称，例如 example.com/dongle。</translation>
    </message>
    <message>
        <source>Give a whole number that is not negative, such as 4 or 800Gi.</source>
        <translation>请提供非负整数，例如 4 或 800Gi。</translation>
    </message>
    <message>
        <source>Pods on %1 use more than that. They keep running, but may be refused when their kubelet restarts.</source>
        <translation>%1 上的 Pod 用量已超过该值。它们会继续运行，但 kubelet 重启时可能被拒绝。</translation>
    </message>
    <message>
        <source>Class %1 provides this resource through DRA. On these nodes pods would be given the count in its place, and no device.</source>
        <translation>设备类 %1 通过 DRA 提供此资源。在这些节点上，Pod 将只得到计数，而得不到设备。</translation>
    </message>
    <message>
        <source>The operator reports %1.</source>
        <translation>Operator 报告 %1。</translation>
    </message>
    <message>
        <source>Wants no pod</source>
        <translation>不需要 Pod</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Not visible to you</source>
        <translation>对你不可见</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>The cluster does not describe GPUCluster.</source>
        <translation>集群没有 GPUCluster 的描述。</translation>
    </message>
    <message>
        <source>The operator ignores this GPU Cluster.</source>
        <translation>Operator 会忽略此 GPU 集群。</translation>
    </message>
    <message>
        <source>A cluster has only one, and %1 is the active one.</source>
        <translation>每个集群只能有一个，当前生效的是 %1。</translation>
    </message>
    <message>
        <source>The driver&apos;s image is incomplete.</source>
        <translation>驱动的镜像信息不完整。</translation>
    </message>
    <message>
        <source>Set repository, image and version together, or leave all three to the operator.</source>
        <translation>请同时设置 repository、image 和 version，或将三者都交给 Operator 决定。</translation>
    </message>
    <message>
        <source>ClusterPolicy %1 exists too.</source>
        <translation>同时还存在 ClusterPolicy %1。</translation>
    </message>
    <message>
        <source>The two are alternatives. The operator does not act on a GPU Cluster while there is a ClusterPolicy.</source>
        <translation>两者只能择一。存在 ClusterPolicy 时，Operator 不会处理 GPU 集群。</translation>
    </message>
    <message>
        <source>This API is a technology preview.</source>
        <translation>此 API 为技术预览。</translation>
    </message>
    <message>
        <source>It installs no GPU driver: the nodes need one from elsewhere.</source>
        <translation>它不安装 GPU 驱动：节点须通过其他途径获得驱动。</translation>
    </message>
    <message>
        <source>Driver Version</source>
        <translation>驱动版本</translation>
    </message>
    <message>
        <source>Feature Gates</source>
        <translation>特性门控</translation>
    </message>
    <message>
        <source>The operator has not written a status. It may not be running.</source>
        <translation>Operator 尚未写入状态。它可能未在运行。</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>状况</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Operands</source>
        <translation>受管组件</translation>
    </message>
    <message>
        <source>Pods Not Ready</source>
        <translation>未就绪的 Pod</translation>
    </message>
    <message>
        <source>Waits For</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>A DaemonSet that wants no pod counts as ready, so Ready does not prove that any node has a GPU.</source>
        <translation>不需要 Pod 的 DaemonSet 也算就绪，因此“就绪”并不能证明有节点带有 GPU。</translation>
    </message>
    <message>
        <source>The Operator Will Run</source>
        <translation>Operator 将运行</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>策略</translation>
    </message>
    <message numerus="yes">
        <source>Gang of at least %n pod(s)</source>
        <translation>
            <numerusform>至少 %n 个 Pod 的编组</numerusform>
        </translation>
    </message>
    <message>
        <source>Each pod is scheduled by itself</source>
        <translation>每个 Pod 单独调度</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>%1 of %2 scheduled</source>
        <translation>%1/%2 已调度</translation>
    </message>
    <message numerus="yes">
        <source>The gang waits for %n more pod(s) to be created.</source>
        <translation>
            <numerusform>编组还在等待 %n 个 Pod 被创建。</numerusform>
        </translation>
    </message>
    <message>
        <source>The group holds its claims for all its members, and until it is deleted.</source>
        <translation>该组为所有成员持有申领，直到它被删除。</translation>
    </message>
    <message>
        <source>Shared Claims</source>
        <translation>共享申领</translation>
    </message>
    <message>
        <source>Own Claims</source>
        <translation>独有申领</translation>
    </message>
    <message>
        <source>No pod names this group.</source>
        <translation>没有 Pod 引用此组。</translation>
    </message>
    <message>
        <source>Not published</source>
        <translation>未发布</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>Free at Most</source>
        <translation>至多空闲</translation>
    </message>
    <message>
        <source>Partly Held</source>
        <translation>部分占用</translation>
    </message>
    <message>
        <source>%1 of %2 available, %3 allocated</source>
        <translation>%1/%2 可用，%3 已分配</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>资源池</translation>
    </message>
    <message>
        <source>Faulty Pools</source>
        <translation>异常资源池</translation>
    </message>
    <message>
        <source>You cannot see all slices, so there may be more.</source>
        <translation>你看不到全部切片，因此可能还有更多。</translation>
    </message>
    <message>
        <source>No driver publishes a slice.</source>
        <translation>没有驱动发布切片。</translation>
    </message>
    <message>
        <source>A device counts once, however it is partitioned or shared.</source>
        <translation>无论如何分区或共享，每个设备只计一次。</translation>
    </message>
    <message>
        <source>Pools of %1</source>
        <translation>%1 的资源池</translation>
    </message>
    <message>
        <source>The Cluster Reports</source>
        <translation>集群报告</translation>
    </message>
    <message>
        <source>No pool of this driver is known.</source>
        <translation>此驱动没有已知的资源池。</translation>
    </message>
    <message>
        <source>No pool matches.</source>
        <translation>没有匹配的资源池。</translation>
    </message>
    <message>
        <source>The cluster reports the first %1 of %2 pools.</source>
        <translation>集群报告了 %2 个资源池中的前 %1 个。</translation>
    </message>
    <message>
        <source>Perhaps evicted</source>
        <translation>可能被驱逐</translation>
    </message>
    <message>
        <source>Evicted in %1</source>
        <translation>%1后驱逐</translation>
    </message>
    <message>
        <source>Evicted at once</source>
        <translation>立即驱逐</translation>
    </message>
    <message>
        <source>Matches every device of the cluster</source>
        <translation>匹配集群中的所有设备</translation>
    </message>
    <message numerus="yes">
        <source>Matches %n device(s)</source>
        <translation>
            <numerusform>匹配 %n 个设备</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches no published device</source>
        <translation>不匹配任何已发布的设备</translation>
    </message>
    <message>
        <source>New claims need a toleration. Pods that have their devices keep them.</source>
        <translation>新申领需要容忍度。已获得设备的 Pod 不受影响。</translation>
    </message>
    <message>
        <source>This effect only marks devices. It blocks no claim and evicts no pod.</source>
        <translation>此效果仅标记设备，不阻止申领，也不驱逐 Pod。</translation>
    </message>
    <message>
        <source>New claims need a toleration. No pod that you can see is evicted.</source>
        <translation>新申领需要容忍度。你可见的 Pod 都不会被驱逐。</translation>
    </message>
    <message>
        <source>New claims need a toleration. No pod is evicted.</source>
        <translation>新申领需要容忍度。没有 Pod 被驱逐。</translation>
    </message>
    <message numerus="yes">
        <source>%n namespace(s)</source>
        <translation>
            <numerusform>%n 个命名空间</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Evicts %n pod(s) in %1.</source>
        <translation>
            <numerusform>将驱逐 %1中的 %n 个 Pod。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Evicts up to %n pod(s) in %1.</source>
        <translation>
            <numerusform>最多将驱逐 %1中的 %n 个 Pod。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pod %1 on %2: %3</source>
        <translation>%2 上的 Pod %1：%3</translation>
    </message>
    <message>
        <source>Pool %1: %2</source>
        <translation>资源池 %1：%2</translation>
    </message>
    <message>
        <source>Devices Matched</source>
        <translation>匹配的设备</translation>
    </message>
    <message>
        <source>The rule also applies to devices that are published later.</source>
        <translation>该规则也适用于之后发布的设备。</translation>
    </message>
    <message>
        <source>Pods Evicted</source>
        <translation>被驱逐的 Pod</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Taint</source>
        <translation>污点</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>添加时间</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>The feature gate DRADeviceTaints is off, so the rule may have no effect.</source>
        <translation>特性门控 DRADeviceTaints 已关闭，因此该规则可能不起作用。</translation>
    </message>
    <message>
        <source>You cannot see all slices, claims and pods, so more may be affected.</source>
        <translation>你看不到全部切片、申领和 Pod，因此受影响的可能更多。</translation>
    </message>
    <message>
        <source>A pod that has its device through an extended resource may be overlooked, and keep running.</source>
        <translation>通过扩展资源获得设备的 Pod 可能被漏掉而继续运行。</translation>
    </message>
    <message numerus="yes">
        <source>%n other device(s) (is|are) the same hardware, partitioned differently, and (stays|stay) untainted.</source>
        <translation>
            <numerusform>另有 %n 个设备属于同一硬件，只是分区方式不同，它们不会带上污点。</numerusform>
        </translation>
    </message>
    <message>
        <source>A rule without a selector is never written: the scheduler would apply it to every device.</source>
        <translation>没有选择器的规则绝不会被写入：调度器会将其应用于所有设备。</translation>
    </message>
    <message>
        <source>Name a driver, a pool or a device. For all devices, write deviceSelector: {}.</source>
        <translation>请指定驱动、资源池或设备。若针对所有设备，请写 deviceSelector: {}。</translation>
    </message>
    <message>
        <source>Kubernetes does not say which device a pod gets from a device plugin.</source>
        <translation>Kubernetes 不会说明 Pod 从设备插件得到的是哪个设备。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>At most %1 of %2</source>
        <translation>最多 %1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Held Through Device Plugins</source>
        <translation>通过设备插件占用</translation>
    </message>
    <message>
        <source>No pod holds one.</source>
        <translation>没有 Pod 占用。</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>未就绪</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>未启动</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>重启次数</translation>
    </message>
    <message>
        <source>Last Exit</source>
        <translation>上次退出</translation>
    </message>
    <message>
        <source>Not joined</source>
        <translation>未加入</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>All for each pod</source>
        <translation>每个 Pod 获得全部</translation>
    </message>
    <message>
        <source>One for each pod</source>
        <translation>每个 Pod 一个</translation>
    </message>
    <message>
        <source>Expected Nodes</source>
        <translation>预期节点数</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>任意数量</translation>
    </message>
    <message>
        <source>Clique</source>
        <translation>NVLink 分区</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Daemon</source>
        <translation>守护进程</translation>
    </message>
    <message>
        <source>No node has joined. One does when a pod that names the template is placed on it.</source>
        <translation>尚无节点加入。引用该模板的 Pod 被放置到节点上时，节点即会加入。</translation>
    </message>
    <message>
        <source>Only nodes of one clique share memory over NVLink.</source>
        <translation>只有同一 NVLink 分区的节点才能通过 NVLink 共享内存。</translation>
    </message>
    <message>
        <source>No pod names its template.</source>
        <translation>没有 Pod 引用它的模板。</translation>
    </message>
    <message>
        <source>Derive %1</source>
        <translation>派生 %1</translation>
    </message>
    <message>
        <source>Skipped Node Operations</source>
        <translation>跳过的节点操作</translation>
    </message>
    <message>
        <source>Partition Type</source>
        <translation>分区类型</translation>
    </message>
    <message>
        <source>Claimboard does not know the field %1, so it cannot tell what fits on these devices.</source>
        <translation>Claimboard 不认识字段 %1，因此无法判断这些设备上可放置什么。</translation>
    </message>
    <message>
        <source>Compatibility groups on %1: %2</source>
        <translation>%1 上的兼容组：%2</translation>
    </message>
    <message>
        <source>Overhead of %1: %2 for each pod, %3 for each container</source>
        <translation>%1 开销：每个 Pod %2，每个容器 %3</translation>
    </message>
    <message>
        <source>%1: %2 of %3 available</source>
        <translation>%1：%3 中有 %2 可用</translation>
    </message>
    <message>
        <source>On this release a toleration without an effect may keep its pod running.</source>
        <translation>在此版本中，未指定效果的容忍度可能让其 Pod 继续运行。</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Resource Quotas</source>
        <translation>资源配额</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>配额</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>作用域</translation>
    </message>
    <message>
        <source>Pod Sets</source>
        <translation>Pod 集</translation>
    </message>
    <message>
        <source>Driver or Resource</source>
        <translation>驱动或资源</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>See --help.</source>
        <translation>请参阅 --help。</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 需要一个值。</translation>
    </message>
    <message>
        <source>Name one cluster: --demo, --snapshot, or --kubeconfig and --context.</source>
        <translation>请只指定一个集群：--demo、--snapshot，或 --kubeconfig 与 --context。</translation>
    </message>
    <message>
        <source>Standard input (-) can be read only once.</source>
        <translation>标准输入（-）只能读取一次。</translation>
    </message>
    <message>
        <source>Give a release of Kubernetes from %1 on, such as 1.34.</source>
        <translation>请指定 %1 或更高的 Kubernetes 版本，例如 1.34。</translation>
    </message>
    <message>
        <source>%1 is for a live cluster, and not for --demo or --snapshot.</source>
        <translation>%1 用于在线集群，不能与 --demo 或 --snapshot 一起使用。</translation>
    </message>
    <message>
        <source>Give a duration such as 30s or 2m, or 0 for no limit.</source>
        <translation>请给出时长，例如 30s 或 2m；0 表示不限。</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>There is no command %1.</source>
        <translation>没有命令 %1。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>是否想输入 %1？</translation>
    </message>
    <message>
        <source>The commands are %1.</source>
        <translation>可用命令：%1。</translation>
    </message>
    <message>
        <source>%1 does not take %2.</source>
        <translation>%1 不接受 %2。</translation>
    </message>
    <message>
        <source>%1 does not take the argument %2.</source>
        <translation>%1 不接受参数 %2。</translation>
    </message>
    <message>
        <source>The formats of %1 are %2.</source>
        <translation>%1 支持的格式：%2。</translation>
    </message>
    <message>
        <source>Say where workloads would fit, and what a change would do.</source>
        <translation>说明工作负载可放置在何处，以及某项变更会有何影响。</translation>
    </message>
    <message>
        <source>Say why something is stuck. Without a name, all that is.</source>
        <translation>说明对象受阻的原因。不指定名称则列出所有受阻对象。</translation>
    </message>
    <message>
        <source>List the devices with their holders, and count the free ones.</source>
        <translation>列出设备及其占用者，并统计空闲设备。</translation>
    </message>
    <message>
        <source>Print the cluster as a List, which --snapshot reads.</source>
        <translation>将集群输出为 List，供 --snapshot 读取。</translation>
    </message>
    <message>
        <source>Print manifests in another API version, unless that would lose a field.</source>
        <translation>以另一 API 版本输出清单，前提是不丢失字段。</translation>
    </message>
    <message>
        <source>Report the faults of manifests. With a source, also against that cluster.</source>
        <translation>报告清单中的问题。指定来源时，还会对照该集群检查。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete %1 %2?</source>
        <translation>要删除%1 %2 吗？</translation>
    </message>
    <message>
        <source>Deleting from %1…</source>
        <translation>正在从 %1 中删除…</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) could not be deleted from %1.</source>
        <translation>
            <numerusform>有 %n 个对象无法从 %1 中删除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) in %1 (is|are) terminating.</source>
        <translation>
            <numerusform>%1 中有 %n 个对象正在终止。</numerusform>
        </translation>
    </message>
    <message>
        <source>An object goes once all that holds it has ended.</source>
        <translation>占用对象的各方全部结束后，对象才会消失。</translation>
    </message>
    <message>
        <source>Deleted %1 from %2.</source>
        <translation>已从 %2 中删除 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n object(s) from %1.</source>
        <translation>
            <numerusform>已从 %1 中删除 %n 个对象。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1 %2?</source>
        <comment>a count and a plural</comment>
        <translation>要删除 %1 个%2吗？</translation>
    </message>
    <message>
        <source>Find the nodes to add, the waves of a drain, or the pods to move.</source>
        <translation>找出要添加的节点、腾空的批次或要迁移的 Pod。</translation>
    </message>
    <message>
        <source>Compare held with used GPU-hours, and list the devices that are held and idle.</source>
        <translation>比较占用与使用的 GPU 小时数，并列出被占用却闲置的设备。</translation>
    </message>
    <message>
        <source>List what waits, in the order in which it will be tried, and for what.</source>
        <translation>按尝试顺序列出等待项及其等待原因。</translation>
    </message>
</context>
<context>
    <name>Connection</name>
    <message>
        <source>This computer has been asleep.</source>
        <translation>此计算机曾进入睡眠状态。</translation>
    </message>
</context>
<context>
    <name>ConnectionError</name>
    <message>
        <source>Check that the cluster is running, and your network or VPN.</source>
        <translation>请检查集群是否在运行，以及网络或 VPN。</translation>
    </message>
    <message>
        <source>The name %1 could not be looked up.</source>
        <translation>无法解析名称 %1。</translation>
    </message>
    <message>
        <source>Check your network or VPN, and the server&apos;s address in the kubeconfig.</source>
        <translation>请检查网络或 VPN，以及 kubeconfig 中的服务器地址。</translation>
    </message>
    <message>
        <source>%1 could not be reached through the proxy %2.</source>
        <translation>无法通过代理 %2 访问 %1。</translation>
    </message>
    <message>
        <source>Check the proxy. If the cluster needs none, add it to NO_PROXY or remove its proxy-url.</source>
        <translation>请检查代理。若集群不需要代理，请将其加入 NO_PROXY 或移除其 proxy-url。</translation>
    </message>
    <message>
        <source>No connection to %1 could be made.</source>
        <translation>无法连接到 %1。</translation>
    </message>
    <message>
        <source>A certificate or key that the kubeconfig gives for %1 cannot be used.</source>
        <translation>kubeconfig 为 %1 提供的证书或密钥无法使用。</translation>
    </message>
    <message>
        <source>Each must be unencrypted PEM, and the key must belong to the client certificate.</source>
        <translation>它们都必须是未加密的 PEM，且密钥必须与客户端证书配对。</translation>
    </message>
    <message>
        <source>The TLS handshake with %1 failed.</source>
        <translation>与 %1 的 TLS 握手失败。</translation>
    </message>
    <message>
        <source>Check that this address is the API server&apos;s, and that it speaks HTTPS.</source>
        <translation>请确认这是 API 服务器的地址，且它使用 HTTPS。</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted, so nothing was sent.</source>
        <translation>%1 的证书不受信任，因此未发送任何内容。</translation>
    </message>
    <message>
        <source>If the cluster was rebuilt, fetch its kubeconfig again. Otherwise check certificate-authority, tls-server-name and this computer&apos;s clock.</source>
        <translation>若集群已重建，请重新获取其 kubeconfig。否则请检查 certificate-authority、tls-server-name 和此计算机的时钟。</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 没有响应。</translation>
    </message>
    <message>
        <source>An answer from %1 is larger than the limit of %2 MiB.</source>
        <translation>来自 %1 的响应超过了 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>The connection to %1 broke.</source>
        <translation>与 %1 的连接已中断。</translation>
    </message>
    <message>
        <source>Subject: %1</source>
        <translation>主体：%1</translation>
    </message>
    <message>
        <source>Issuer: %1</source>
        <translation>颁发者：%1</translation>
    </message>
    <message>
        <source>Valid from %1 until %2</source>
        <translation>有效期自 %1 至 %2</translation>
    </message>
</context>
<context>
    <name>Conversion</name>
    <message>
        <source>No release serves %1 in %2.</source>
        <translation>没有任何 Kubernetes 版本以 %2 提供 %1。</translation>
    </message>
    <message>
        <source>The v1alpha2 of Kubernetes 1.30 is another model than the later versions, so neither can be converted to the other.</source>
        <translation>Kubernetes 1.30 的 v1alpha2 与后续版本的模型不同，两者无法相互转换。</translation>
    </message>
    <message>
        <source>%1 has no such field, so converting would lose it.</source>
        <translation>%1 没有此字段，转换会使其丢失。</translation>
    </message>
    <message>
        <source>Remove the field, or choose a version that has it.</source>
        <translation>请移除该字段，或选择具有该字段的版本。</translation>
    </message>
    <message>
        <source>This is given twice, in the layouts of two versions. Keep one.</source>
        <translation>此项按两个版本的结构各写了一次。请只保留一个。</translation>
    </message>
    <message>
        <source>The cluster does not serve %1.</source>
        <translation>集群不提供 %1。</translation>
    </message>
    <message>
        <source>The kind is spelt %1.</source>
        <translation>该类别应拼写为 %1。</translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>The versions are %1.</source>
        <translation>可用版本：%1。</translation>
    </message>
    <message>
        <source>Name the version with --to.</source>
        <translation>请用 --to 指定版本。</translation>
    </message>
    <message>
        <source>%1 It is left as it is.</source>
        <translation>%1该对象保持不变。</translation>
    </message>
    <message>
        <source>Nothing was converted.</source>
        <translation>未转换任何内容。</translation>
    </message>
    <message>
        <source>Kubernetes serves %1 in this version only from 1.%2 on.</source>
        <translation>Kubernetes 从 1.%2 起才以此版本提供 %1。</translation>
    </message>
</context>
<context>
    <name>Credentials</name>
    <message>
        <source>The context changed.</source>
        <translation>上下文已更改。</translation>
    </message>
    <message>
        <source>The OIDC token in the kubeconfig has expired, and Claimboard does not refresh it.</source>
        <translation>kubeconfig 中的 OIDC 令牌已过期，Claimboard 不会刷新它。</translation>
    </message>
    <message>
        <source>Run any kubectl command with this context. The token that it saves is picked up.</source>
        <translation>请使用此上下文运行任意 kubectl 命令，它保存的令牌会被自动采用。</translation>
    </message>
    <message>
        <source>The token holds a control character.</source>
        <translation>令牌中含有控制字符。</translation>
    </message>
    <message>
        <source>Waiting for %1 to sign you in.</source>
        <translation>正在等待 %1 完成登录。</translation>
    </message>
    <message>
        <source>The server refused the sign-in.</source>
        <translation>服务器拒绝了登录。</translation>
    </message>
    <message>
        <source>The sign-in was cancelled.</source>
        <translation>登录已取消。</translation>
    </message>
    <message>
        <source>Sign in again when you are ready.</source>
        <translation>准备好后请重新登录。</translation>
    </message>
</context>
<context>
    <name>Decode</name>
    <message>
        <source>&quot;%1&quot; is not a quantity, and counts as 0.</source>
        <translation>“%1”不是有效的数量，按 0 计。</translation>
    </message>
    <message>
        <source>The device is not laid out as %1 has it. A server would refuse it; it is read as it stands.</source>
        <translation>设备的结构不符合 %1。服务器会拒绝它；此处按原样读取。</translation>
    </message>
    <message>
        <source>No version has the field &quot;type&quot; on a device. It is ignored.</source>
        <translation>任何版本的设备都没有“type”字段。已忽略。</translation>
    </message>
    <message>
        <source>Attributes need a type, as in {string: ...}. A server would refuse the slice; the type is guessed.</source>
        <translation>属性需要类型，如 {string: ...}。服务器会拒绝该切片；此处的类型为推测所得。</translation>
    </message>
    <message>
        <source>The slice names no node, selector or allNodes, so no node can use it.</source>
        <translation>切片未指定节点、选择器或 allNodes，因此没有节点能使用它。</translation>
    </message>
</context>
<context>
    <name>DeviceCells</name>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 个或更多</translation>
    </message>
    <message>
        <source>Asked for, and not held yet</source>
        <translation>已请求，尚未占用</translation>
    </message>
    <message>
        <source>At most %1 of %2</source>
        <translation>最多 %1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>DeviceFacts</name>
    <message>
        <source>Perhaps free</source>
        <translation>可能空闲</translation>
    </message>
    <message>
        <source>Admin claim</source>
        <translation>管理员申领</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>申领</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>占用</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>UUID</source>
        <translation>UUID</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Taints</source>
        <translation>污点</translation>
    </message>
    <message>
        <source>No slice lists this device any more.</source>
        <translation>已没有切片列出此设备。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康状态</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>资源池</translation>
    </message>
    <message>
        <source>Device plugin</source>
        <translation>设备插件</translation>
    </message>
    <message>
        <source>Driver Version</source>
        <translation>驱动版本</translation>
    </message>
    <message>
        <source>This cell is one of a count. Kubernetes does not say which device it is.</source>
        <translation>此单元格只是计数中的一个。Kubernetes 不会说明它是哪个设备。</translation>
    </message>
    <message>
        <source>%1 of them share a device.</source>
        <translation>每 %1 个共享一个设备。</translation>
    </message>
    <message>
        <source>The node no longer counts this device.</source>
        <translation>该节点不再计入此设备。</translation>
    </message>
    <message>
        <source>Held since</source>
        <translation>占用起始</translation>
    </message>
</context>
<context>
    <name>DeviceMap</name>
    <message>
        <source>Unchanged</source>
        <translation>未变化</translation>
    </message>
    <message>
        <source>%1% in use</source>
        <translation>已使用 %1%</translation>
    </message>
    <message>
        <source>namespace %1</source>
        <translation>命名空间 %1</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>已标记</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已占用</translation>
    </message>
    <message>
        <source>Partly held</source>
        <translation>部分占用</translation>
    </message>
    <message>
        <source>Tainted</source>
        <translation>有污点</translation>
    </message>
    <message>
        <source>Unhealthy</source>
        <translation>不健康</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>Allocated, no longer published</source>
        <translation>已分配，不再发布</translation>
    </message>
    <message>
        <source>Would be taken</source>
        <translation>将被占用</translation>
    </message>
    <message>
        <source>Would be freed</source>
        <translation>将被释放</translation>
    </message>
    <message>
        <source>Several nodes</source>
        <translation>多个节点</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>No slice</source>
        <translation>无切片</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Unschedulable</source>
        <translation>不可调度</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message numerus="yes">
        <source>%1 → %n free</source>
        <translation>
            <numerusform>空闲 %1 → %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n free</source>
        <translation>
            <numerusform>至多 %n 个空闲</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free</source>
        <translation>
            <numerusform>%n 个空闲</numerusform>
        </translation>
    </message>
    <message>
        <source>use %1%</source>
        <translation>使用率 %1%</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>繁忙</translation>
    </message>
    <message>
        <source>Lightly used</source>
        <translation>轻度使用</translation>
    </message>
    <message>
        <source>Held and idle</source>
        <translation>已占用但闲置</translation>
    </message>
    <message>
        <source>Held, no data</source>
        <translation>已占用，无数据</translation>
    </message>
</context>
<context>
    <name>Devices</name>
    <message>
        <source>Not all can be read, so fewer devices may be free than are shown.</source>
        <translation>部分内容无法读取，空闲设备可能少于所示。</translation>
    </message>
    <message>
        <source>free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>partly held</source>
        <translation>部分占用</translation>
    </message>
    <message>
        <source>held</source>
        <translation>已占用</translation>
    </message>
    <message>
        <source>tainted</source>
        <translation>有污点</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>unpublished</source>
        <translation>未发布</translation>
    </message>
    <message>
        <source>unhealthy</source>
        <translation>不健康</translation>
    </message>
    <message>
        <source>NODE</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>DEVICE</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>MODEL</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>several</source>
        <translation>多个</translation>
    </message>
    <message>
        <source>DRIVER</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>FREE</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>TOTAL</source>
        <translation>总数</translation>
    </message>
    <message>
        <source>LARGEST REQUEST</source>
        <translation>最大请求</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>extended resource</source>
        <translation>扩展资源</translation>
    </message>
    <message>
        <source>Resource slices cannot be read, so the devices are not known.</source>
        <translation>无法读取资源切片，因此设备情况未知。</translation>
    </message>
    <message>
        <source>The namespace holds no device.</source>
        <translation>该命名空间未占用任何设备。</translation>
    </message>
    <message>
        <source>Needs attention:</source>
        <translation>需要关注：</translation>
    </message>
    <message>
        <source>The file lacks objects, so fewer devices may be free than are shown.</source>
        <translation>文件缺少部分对象，因此空闲设备可能少于所显示的数量。</translation>
    </message>
    <message>
        <source>The file lacks the resource slices, so the devices are not known.</source>
        <translation>文件缺少资源切片，因此无法得知设备情况。</translation>
    </message>
    <message>
        <source>HELD BY</source>
        <translation>占用者</translation>
    </message>
    <message>
        <source>pod %1</source>
        <translation>Pod %1</translation>
    </message>
    <message>
        <source>No driver or device plugin offers a device.</source>
        <translation>没有驱动或设备插件提供设备。</translation>
    </message>
    <message>
        <source>This cluster uses the field %1, which Claimboard does not know, so fewer devices may be free.</source>
        <translation>此集群使用了 Claimboard 不认识的字段 %1，因此空闲设备可能更少。</translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message>
        <source>%1: failed</source>
        <translation>%1：未通过</translation>
    </message>
    <message>
        <source>%1: passed</source>
        <translation>%1：已通过</translation>
    </message>
    <message>
        <source>%1: not reached</source>
        <translation>%1：未到达</translation>
    </message>
    <message>
        <source>Cannot tell whether it fits</source>
        <translation>无法判断能否放置</translation>
    </message>
    <message>
        <source>Waiting for a pod</source>
        <translation>等待 Pod</translation>
    </message>
    <message>
        <source>Why a pod would not get it</source>
        <translation>Pod 无法获得它的原因</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>问题所在</translation>
    </message>
    <message>
        <source>Why a pod is stuck</source>
        <translation>Pod 受阻的原因</translation>
    </message>
    <message>
        <source>Why a pod is pending</source>
        <translation>Pod 等待的原因</translation>
    </message>
    <message>
        <source>Why it is stuck</source>
        <translation>受阻原因</translation>
    </message>
    <message>
        <source>Why it is pending</source>
        <translation>等待原因</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>未尝试</translation>
    </message>
    <message>
        <source>Fits on %1</source>
        <translation>可放置于 %1</translation>
    </message>
    <message numerus="yes">
        <source>Fits on %n node(s)</source>
        <translation>
            <numerusform>可放置于 %n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Only pods, workloads, claims and templates can be diagnosed.</source>
        <translation>只能诊断 Pod、工作负载、申领和模板。</translation>
    </message>
</context>
<context>
    <name>Discovery</name>
    <message>
        <source>The cluster serves %1 in %2, and not in %3.</source>
        <translation>集群以 %2 提供 %1，而不是 %3。</translation>
    </message>
    <message>
        <source>The cluster does not serve %1.</source>
        <translation>集群不提供 %1。</translation>
    </message>
    <message>
        <source>The cluster publishes no schema for %1.</source>
        <translation>集群未发布 %1 的模式定义。</translation>
    </message>
</context>
<context>
    <name>Drafting</name>
    <message>
        <source>Its driver writes it, and would undo any change.</source>
        <translation>它由驱动写入，任何更改都会被驱动还原。</translation>
    </message>
    <message>
        <source>Reading %1 from %2…</source>
        <translation>正在从 %2 读取 %1…</translation>
    </message>
    <message>
        <source>It is a record of what happened.</source>
        <translation>它是已发生事情的记录。</translation>
    </message>
</context>
<context>
    <name>Drafts</name>
    <message>
        <source>Drivers publish Resource Slices, so Claimboard does not write them.</source>
        <translation>资源切片由驱动发布，因此 Claimboard 不会写入它们。</translation>
    </message>
    <message>
        <source>The cluster does not serve %1.</source>
        <translation>集群不提供 %1。</translation>
    </message>
    <message>
        <source>Claimboard does not model the claims of Kubernetes 1.30, so it cannot tell where this fits.</source>
        <translation>Claimboard 不模拟 Kubernetes 1.30 的申领，因此无法判断它可放置于何处。</translation>
    </message>
    <message>
        <source>Choose a device class to see where this fits.</source>
        <translation>选择设备类以查看可放置的位置。</translation>
    </message>
    <message>
        <source>The preview waits until the YAML can be read.</source>
        <translation>YAML 可解析后才能预览。</translation>
    </message>
    <message>
        <source>A request with admin access cannot have fallbacks.</source>
        <translation>使用管理员访问的请求不能有备选项。</translation>
    </message>
    <message>
        <source>A request with fallbacks cannot have admin access.</source>
        <translation>有备选项的请求不能使用管理员访问。</translation>
    </message>
    <message>
        <source>The file is left as it is.</source>
        <translation>文件保持不变。</translation>
    </message>
    <message>
        <source>A newer Claimboard wrote this draft.</source>
        <translation>此草稿由更新版本的 Claimboard 写入。</translation>
    </message>
    <message>
        <source>This is not a draft.</source>
        <translation>这不是草稿。</translation>
    </message>
    <message>
        <source>This needs Kubernetes 1.%1, and the cluster has %2.</source>
        <translation>这需要 Kubernetes 1.%1，而集群为 %2。</translation>
    </message>
    <message>
        <source>The feature gate %1 is off in this cluster.</source>
        <translation>此集群中的特性门控 %1 已关闭。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A kind, and an object&apos;s name.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s)</source>
        <translation>
            <numerusform>%n 个设备</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs a cluster that serves DRA as Kubernetes 1.31 and later do.</source>
        <translation>这需要集群按 Kubernetes 1.31 及更高版本的方式提供 DRA。</translation>
    </message>
    <message>
        <source>The preview waits for the field %1. %2</source>
        <extracomment>The name of a field, and what is wrong with it.</extracomment>
        <translation>改好字段 %1 后才能预览。%2</translation>
    </message>
    <message>
        <source>The file does not read back as it was written.</source>
        <translation>读回的文件与写入的内容不一致。</translation>
    </message>
    <message>
        <source>Quota %1 leaves %2 of %3, and it needs %4.</source>
        <translation>配额 %1 的 %3 剩余 %2，而它需要 %4。</translation>
    </message>
    <message>
        <source>This is only a placeholder, since a Secret&apos;s values are never kept on disk. Enter the value again.</source>
        <translation>这只是一个占位符，因为 Secret 的值从不保存到磁盘。请重新输入该值。</translation>
    </message>
</context>
<context>
    <name>DryRunner</name>
    <message>
        <source>A fix has changed it.</source>
        <translation>它已被一项修复更改。</translation>
    </message>
    <message>
        <source>Several objects have this generateName.</source>
        <translation>多个对象使用了这个 generateName。</translation>
    </message>
    <message>
        <source>The cluster prefers another version of its kind.</source>
        <translation>集群首选该类别的另一个版本。</translation>
    </message>
    <message>
        <source>A dry run takes the permission to make the change, and for a workload to create pods.</source>
        <translation>试运行需要执行该变更的权限；对于工作负载，还需要创建 Pod 的权限。</translation>
    </message>
    <message>
        <source>It depends on %1, which these changes create, alter or remove.</source>
        <translation>它依赖 %1，而这些变更会创建、修改或删除该对象。</translation>
    </message>
    <message>
        <source>No dry run, so webhooks and policies are not checked, for %1. %2</source>
        <translation>未对 %1 试运行，因此未检查 Webhook 和策略。%2</translation>
    </message>
    <message>
        <source>The server did not answer a dry run in time, so webhooks and policies may not be checked.</source>
        <translation>服务器未及时响应试运行，因此 Webhook 和策略可能未经检查。</translation>
    </message>
    <message>
        <source>Only its operator knows the whole of some of its pods.</source>
        <translation>其中一些 Pod 的完整内容只有 Operator 才知道。</translation>
    </message>
</context>
<context>
    <name>Exporters</name>
    <message>
        <source>%1 gave no metrics: %2</source>
        <translation>%1 未返回指标：%2</translation>
    </message>
    <message>
        <source>There are %1 exporters, and at most %2 are read one by one.</source>
        <translation>共有 %1 个导出器，而逐个读取最多支持 %2 个。</translation>
    </message>
    <message>
        <source>Name the cluster&apos;s Prometheus.</source>
        <translation>请指定集群的 Prometheus。</translation>
    </message>
    <message numerus="yes">
        <source>%n exporter(s) failed. %1</source>
        <translation>
            <numerusform>%n 个导出器读取失败。%1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExtendedResources</name>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 为只读。</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Extended Resources</source>
        <translation>扩展资源</translation>
    </message>
    <message>
        <source>Add to Nodes…</source>
        <translation>添加到节点…</translation>
    </message>
</context>
<context>
    <name>FeatureGates</name>
    <message>
        <source>%1 is not among the gates that an answer depends on: %2.</source>
        <translation>%1 不在影响答案的门控之列：%2。</translation>
    </message>
    <message>
        <source>Write each gate as NAME=true or NAME=false.</source>
        <translation>请将每个门控写成 NAME=true 或 NAME=false。</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>The name %1 is used twice.</source>
        <translation>名称 %1 被重复使用。</translation>
    </message>
    <message numerus="yes">
        <source>Must have at most %n item(s).</source>
        <translation>
            <numerusform>最多只能有 %n 项。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FieldTexts</name>
    <message>
        <source>Must be a whole number, at least 1.</source>
        <translation>必须是不小于 1 的整数。</translation>
    </message>
    <message>
        <source>Write the driver&apos;s settings as YAML, with a key and its value on each line.</source>
        <translation>请用 YAML 编写驱动的设置，每行一个键及其值。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>An earlier row has the same key.</source>
        <translation>前面已有一行使用相同的键。</translation>
    </message>
    <message>
        <source>Choose at least one value.</source>
        <translation>请至少选择一个值。</translation>
    </message>
    <message>
        <source>The value must be a whole number.</source>
        <translation>值必须是整数。</translation>
    </message>
    <message>
        <source>The value must be true or false.</source>
        <translation>值必须是 true 或 false。</translation>
    </message>
    <message>
        <source>The value must be a version, such as 1.2.0.</source>
        <translation>值必须是版本号，例如 1.2.0。</translation>
    </message>
    <message>
        <source>The value must be an amount, such as 80Gi or 25G.</source>
        <translation>值必须是数量，例如 80Gi 或 25G。</translation>
    </message>
    <message>
        <source>The value must be a regular expression.</source>
        <translation>值必须是正则表达式。</translation>
    </message>
    <message>
        <source>The value must be text.</source>
        <translation>值必须是文本。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>无法写入文件：%1</translation>
    </message>
    <message>
        <source>The input is larger than the limit of %1.</source>
        <translation>输入超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>Check that its folder can be written and has room.</source>
        <translation>请检查其所在文件夹是否可写且有足够空间。</translation>
    </message>
    <message>
        <source>The file changed while it was read. Try again once it is complete.</source>
        <translation>文件在读取期间发生了变化。请等它写完后重试。</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
</context>
<context>
    <name>Flags</name>
    <message>
        <source>Ask the demo cluster.</source>
        <translation>查询演示集群。</translation>
    </message>
    <message>
        <source>Ask a saved cluster, in YAML or JSON. May be repeated.</source>
        <translation>查询以 YAML 或 JSON 保存的集群。可重复指定。</translation>
    </message>
    <message>
        <source>The kubeconfig of a live cluster, as for kubectl.</source>
        <translation>在线集群的 kubeconfig，用法同 kubectl。</translation>
    </message>
    <message>
        <source>The context in the kubeconfig.</source>
        <translation>kubeconfig 中的上下文。</translation>
    </message>
    <message>
        <source>Manifests: files, folders, or - for standard input.</source>
        <translation>清单：文件、文件夹，或用 - 表示标准输入。</translation>
    </message>
    <message>
        <source>Place this many of each workload, or as many as fit.</source>
        <translation>为每个工作负载放置指定数量的副本，或尽可能多地放置。</translation>
    </message>
    <message>
        <source>Suppose that a node is cordoned.</source>
        <translation>假设某节点被封锁。</translation>
    </message>
    <message>
        <source>Suppose that a node is drained.</source>
        <translation>假设某节点被腾空。</translation>
    </message>
    <message>
        <source>Suppose that a device has a NoExecute taint.</source>
        <translation>假设某设备带有 NoExecute 污点。</translation>
    </message>
    <message>
        <source>Suppose that there are N more nodes like this one.</source>
        <translation>假设再增加 N 个与此相同的节点。</translation>
    </message>
    <message>
        <source>Suppose that an object is gone.</source>
        <translation>假设某对象已被移除。</translation>
    </message>
    <message>
        <source>The API version to write, such as v1.</source>
        <translation>要输出的 API 版本，例如 v1。</translation>
    </message>
    <message>
        <source>The namespace of objects that name none.</source>
        <translation>未指定命名空间的对象所用的命名空间。</translation>
    </message>
    <message>
        <source>Look in every namespace.</source>
        <translation>在所有命名空间中查找。</translation>
    </message>
    <message>
        <source>The format to print.</source>
        <translation>输出格式。</translation>
    </message>
    <message>
        <source>Answer as this release would, such as 1.34.</source>
        <translation>按此版本的规则作答，例如 1.34。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>The cluster in the kubeconfig, in place of the context&apos;s.</source>
        <translation>kubeconfig 中的集群，代替上下文所指的集群。</translation>
    </message>
    <message>
        <source>The user in the kubeconfig, in place of the context&apos;s.</source>
        <translation>kubeconfig 中的用户，代替上下文所指的用户。</translation>
    </message>
    <message>
        <source>The API server&apos;s address.</source>
        <translation>API 服务器的地址。</translation>
    </message>
    <message>
        <source>The authority that signed the server&apos;s certificate.</source>
        <translation>签发服务器证书的证书颁发机构。</translation>
    </message>
    <message>
        <source>The name that the server&apos;s certificate must have.</source>
        <translation>服务器证书必须包含的名称。</translation>
    </message>
    <message>
        <source>Do not verify the server&apos;s certificate.</source>
        <translation>不验证服务器的证书。</translation>
    </message>
    <message>
        <source>The bearer token to sign in with.</source>
        <translation>用于登录的持有者令牌。</translation>
    </message>
    <message>
        <source>The client certificate to sign in with.</source>
        <translation>用于登录的客户端证书。</translation>
    </message>
    <message>
        <source>The client certificate&apos;s key.</source>
        <translation>客户端证书的密钥。</translation>
    </message>
    <message>
        <source>Act as this user.</source>
        <translation>以此用户的身份操作。</translation>
    </message>
    <message>
        <source>Act as a member of this group. May be repeated.</source>
        <translation>以此组成员的身份操作。可重复指定。</translation>
    </message>
    <message>
        <source>Act with this UID.</source>
        <translation>以此 UID 操作。</translation>
    </message>
    <message>
        <source>The most that one request may take, such as 30s.</source>
        <translation>单个请求的最长用时，例如 30s。</translation>
    </message>
    <message>
        <source>Suppose that a workload is scaled to N replicas, or to max.</source>
        <translation>假设将某个工作负载扩缩到 N 个副本，或扩到 max。</translation>
    </message>
    <message>
        <source>How the scheduler ranks nodes: as by default, or with MostAllocated.</source>
        <translation>调度器如何为节点排序：按默认方式，或使用 MostAllocated。</translation>
    </message>
    <message>
        <source>Suppose that a node is uncordoned.</source>
        <translation>假设解除某个节点的封锁。</translation>
    </message>
    <message>
        <source>Ask a live server for nothing but lists.</source>
        <translation>只向在线服务器请求列表。</translation>
    </message>
    <message>
        <source>The feature gates that a dump or a cluster does not show.</source>
        <translation>转储或集群未显示的特性门控。</translation>
    </message>
    <message>
        <source>For plan nodes: add only nodes like this one. May be repeated.</source>
        <translation>用于 plan nodes：只添加与此相同的节点。可重复。</translation>
    </message>
    <message>
        <source>For plan drain: the nodes with these labels.</source>
        <translation>用于 plan drain：带有这些标签的节点。</translation>
    </message>
    <message>
        <source>For plan drain: the nodes whose driver has this version.</source>
        <translation>用于 plan drain：驱动为此版本的节点。</translation>
    </message>
    <message>
        <source>Where the GPU metrics are. Without it they are looked for.</source>
        <translation>GPU 指标所在位置。不指定则自动查找。</translation>
    </message>
    <message>
        <source>How far back to count, such as 7d. The default is 24h.</source>
        <translation>向前统计多长时间，如 7d。默认为 24h。</translation>
    </message>
    <message>
        <source>List only the devices that are held and idle.</source>
        <translation>只列出被占用却闲置的设备。</translation>
    </message>
    <message>
        <source>Which nodes the JSON lists. By default all, but for why without a name.</source>
        <translation>JSON 列出哪些节点。默认为全部，但不带名称的 why 除外。</translation>
    </message>
</context>
<context>
    <name>FormSections</name>
    <message>
        <source>Label key</source>
        <translation>标签键</translation>
    </message>
    <message>
        <source>Label value</source>
        <translation>标签值</translation>
    </message>
    <message>
        <source>Remove label</source>
        <translation>移除标签</translation>
    </message>
    <message>
        <source>Annotation key</source>
        <translation>注解键</translation>
    </message>
    <message>
        <source>Annotation value</source>
        <translation>注解值</translation>
    </message>
    <message>
        <source>Remove annotation</source>
        <translation>移除注解</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>YAML, as the driver&apos;s manual gives it</source>
        <translation>YAML，格式见驱动手册</translation>
    </message>
    <message>
        <source>Remove config</source>
        <translation>移除配置</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
</context>
<context>
    <name>Gates</name>
    <message numerus="yes">
        <source>Lifted from %n pod(s) in %1.</source>
        <translation>
            <numerusform>已为 %1 中的 %n 个 Pod 解除门控。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) in %1 (is|are) still gated.</source>
        <translation>
            <numerusform>%1 中仍有 %n 个 Pod 受门控。</numerusform>
        </translation>
    </message>
    <message>
        <source>Install the definition of Pod Scheduling Readiness?</source>
        <translation>要安装 Pod 调度就绪态的定义吗？</translation>
    </message>
    <message>
        <source>This creates the CustomResourceDefinition %1 for the whole cluster. It adds no controller, and changes no pod.</source>
        <translation>这将为整个集群创建 CustomResourceDefinition %1。不会添加控制器，也不会更改任何 Pod。</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Installed the definition in %1.</source>
        <translation>已在 %1 中安装该定义。</translation>
    </message>
    <message numerus="yes">
        <source>Lift %1 from %n pod(s)?</source>
        <translation>
            <numerusform>要为 %n 个 Pod 解除 %1 吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>A pod without gates goes to the scheduler. A gate cannot be put back.</source>
        <translation>没有门控的 Pod 将交给调度器。门控解除后无法恢复。</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>解除</translation>
    </message>
    <message>
        <source>%1 is released</source>
        <translation>%1 将被放行</translation>
    </message>
    <message>
        <source>%1 still waits for %2</source>
        <translation>%1 仍需等待 %2</translation>
    </message>
    <message>
        <source>%1 has no definition of Pod Scheduling Readiness.</source>
        <translation>%1 中没有 Pod 调度就绪态的定义。</translation>
    </message>
    <message>
        <source>No Kubernetes release has this kind. Claimboard can install it as a custom resource.</source>
        <translation>任何 Kubernetes 版本都没有此类别。Claimboard 可将其作为定制资源安装。</translation>
    </message>
    <message>
        <source>Install the Definition…</source>
        <translation>安装定义…</translation>
    </message>
</context>
<context>
    <name>GpuCluster</name>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Save the GPU Cluster all the same?</source>
        <translation>仍要保存该 GPU 集群吗？</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>仍然保存</translation>
    </message>
</context>
<context>
    <name>GpuClusterDraft</name>
    <message>
        <source>Enabled</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Pull policy</source>
        <translation>拉取策略</translation>
    </message>
    <message>
        <source>Pull secrets</source>
        <translation>拉取 Secret</translation>
    </message>
    <message>
        <source>Feature gates</source>
        <translation>特性门控</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>控制器</translation>
    </message>
    <message>
        <source>Kubelet plugin</source>
        <translation>kubelet 插件</translation>
    </message>
    <message>
        <source>Health check</source>
        <translation>健康检查</translation>
    </message>
    <message>
        <source>Health check port</source>
        <translation>健康检查端口</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>Resource requests</source>
        <translation>资源请求</translation>
    </message>
    <message>
        <source>Resource limits</source>
        <translation>资源限制</translation>
    </message>
    <message>
        <source>Host network</source>
        <translation>主机网络</translation>
    </message>
    <message>
        <source>Host PID</source>
        <translation>主机 PID</translation>
    </message>
    <message>
        <source>Host port</source>
        <translation>主机端口</translation>
    </message>
    <message>
        <source>Pod labels in metrics</source>
        <translation>指标中包含 Pod 标签</translation>
    </message>
    <message>
        <source>Pod UID in metrics</source>
        <translation>指标中包含 Pod UID</translation>
    </message>
    <message>
        <source>Allowed pod labels</source>
        <translation>允许的 Pod 标签</translation>
    </message>
    <message>
        <source>Root file system</source>
        <translation>根文件系统</translation>
    </message>
    <message>
        <source>Driver folder</source>
        <translation>驱动目录</translation>
    </message>
    <message>
        <source>Kubelet folder</source>
        <translation>kubelet 目录</translation>
    </message>
    <message>
        <source>Priority class</source>
        <translation>优先级类</translation>
    </message>
    <message>
        <source>Update strategy</source>
        <translation>更新策略</translation>
    </message>
    <message>
        <source>Rolling update</source>
        <translation>滚动更新</translation>
    </message>
    <message>
        <source>Max unavailable</source>
        <translation>最大不可用</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>注解</translation>
    </message>
    <message>
        <source>Tolerations</source>
        <translation>容忍度</translation>
    </message>
    <message>
        <source>Metrics ConfigMap</source>
        <translation>指标 ConfigMap</translation>
    </message>
    <message>
        <source>HPC job mapping</source>
        <translation>HPC 作业映射</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>Service monitor</source>
        <translation>ServiceMonitor</translation>
    </message>
    <message>
        <source>Additional labels</source>
        <translation>附加标签</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Honor labels</source>
        <translation>保留原标签</translation>
    </message>
    <message>
        <source>Internal traffic policy</source>
        <translation>内部流量策略</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Scrape timeout</source>
        <translation>抓取超时</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>group and part</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>DRA Driver</source>
        <translation>DRA 驱动</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Compute Domains</source>
        <translation>计算域</translation>
    </message>
    <message>
        <source>DCGM</source>
        <translation>DCGM</translation>
    </message>
    <message>
        <source>DCGM Exporter</source>
        <translation>DCGM Exporter</translation>
    </message>
    <message>
        <source>Host Paths</source>
        <translation>主机路径</translation>
    </message>
    <message>
        <source>DaemonSets</source>
        <translation>DaemonSet</translation>
    </message>
</context>
<context>
    <name>Health</name>
    <message>
        <source>Syncing</source>
        <translation>同步中</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Stale %1</source>
        <translation>已过时 %1</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Signing in to %1…</source>
        <translation>正在登录 %1…</translation>
    </message>
    <message>
        <source>Cancel Sign-in</source>
        <translation>取消登录</translation>
    </message>
    <message>
        <source>Sign In</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>What you see of %1 is stale since %2.</source>
        <translation>所显示的 %1 数据自 %2 起未再更新。</translation>
    </message>
    <message>
        <source>%1 was not loaded.</source>
        <translation>%1 未加载。</translation>
    </message>
    <message>
        <source>%1 is not connected.</source>
        <translation>%1 未连接。</translation>
    </message>
    <message>
        <source>%1 is still loading, so this may change.</source>
        <translation>%1 仍在加载，结果可能变化。</translation>
    </message>
    <message>
        <source>The data is stale: this is how %1 stood at %2.</source>
        <translation>数据已过时：这是 %1 在 %2 的状态。</translation>
    </message>
    <message>
        <source>%1 cannot be read, so this may be out of date.</source>
        <translation>无法读取 %1，此内容可能已过时。</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>Answers questions about Dynamic Resource Allocation. It never writes to a cluster.</source>
        <translation>解答有关动态资源分配的问题。绝不会向集群写入。</translation>
    </message>
    <message>
        <source>SOURCE is kubectl&apos;s current context, or one of:</source>
        <translation>SOURCE 为 kubectl 的当前上下文，或以下之一：</translation>
    </message>
    <message>
        <source>Exit status: 0 all is well, 1 something does not fit or is stuck, 2 bad input or no connection, 3 cannot tell.</source>
        <translation>退出状态：0 一切正常，1 有对象无法放置或受阻，2 输入有误或无法连接，3 无法判断。</translation>
    </message>
    <message>
        <source>COMMAND --help lists a command&apos;s options.</source>
        <translation>COMMAND --help 可列出命令的选项。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>On a page</source>
        <translation>页面内</translation>
    </message>
    <message>
        <source>About Claimboard</source>
        <translation>关于 Claimboard</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>A dashboard for Kubernetes Dynamic Resource Allocation, under the Apache License 2.0. It uses Qt %1, and icons from Lucide under the ISC licence.</source>
        <translation>Kubernetes 动态资源分配仪表板，采用 Apache License 2.0 许可。它使用 Qt %1，以及采用 ISC 许可的 Lucide 图标。</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>Without a cluster, use --demo or --snapshot FILE.</source>
        <translation>没有集群时，请使用 --demo 或 --snapshot FILE。</translation>
    </message>
    <message>
        <source>The cluster did not answer.</source>
        <translation>集群没有响应。</translation>
    </message>
    <message>
        <source>Give manifests with -f.</source>
        <translation>请用 -f 指定清单。</translation>
    </message>
    <message>
        <source>There is no Kubernetes object in it.</source>
        <translation>其中没有 Kubernetes 对象。</translation>
    </message>
    <message>
        <source>Write %1 as KIND/NAME, such as pod/trainer-0.</source>
        <translation>请将 %1 写成 KIND/NAME，例如 pod/trainer-0。</translation>
    </message>
    <message>
        <source>%1 is not a kind that Claimboard knows.</source>
        <translation>%1 不是 Claimboard 已知的类别。</translation>
    </message>
    <message>
        <source>There is a %1 in each of the namespaces %2. Choose one with -n.</source>
        <translation>命名空间 %2 中各有一个 %1。请用 -n 选择其一。</translation>
    </message>
    <message>
        <source>--prometheus needs a live cluster.</source>
        <translation>--prometheus 需要在线集群。</translation>
    </message>
</context>
<context>
    <name>JsonSurveyor</name>
    <message>
        <source>The JSON ends too early.</source>
        <translation>JSON 过早结束。</translation>
    </message>
    <message>
        <source>Expected a comma or &quot;]&quot;.</source>
        <translation>此处应为逗号或“]”。</translation>
    </message>
    <message>
        <source>Expected a key in double quotes.</source>
        <translation>此处应为用双引号括起的键。</translation>
    </message>
    <message>
        <source>Expected a colon.</source>
        <translation>此处应为冒号。</translation>
    </message>
    <message>
        <source>Expected a comma or &quot;}&quot;.</source>
        <translation>此处应为逗号或“}”。</translation>
    </message>
    <message>
        <source>This string is not closed, or holds a control character or an invalid escape.</source>
        <translation>此字符串未闭合，或含有控制字符或无效转义。</translation>
    </message>
    <message>
        <source>Expected a JSON value.</source>
        <translation>此处应为 JSON 值。</translation>
    </message>
</context>
<context>
    <name>KindCoverage</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 does not serve %2.</source>
        <translation>%1 不提供%2。</translation>
    </message>
    <message>
        <source>You are forbidden to list %1 in %2.</source>
        <translation>你无权列出 %2 中的%1。</translation>
    </message>
    <message>
        <source>That needs the permissions &quot;list&quot; and &quot;watch&quot; on %1.</source>
        <translation>这需要对 %1 的“list”和“watch”权限。</translation>
    </message>
    <message>
        <source>Only some of the %1 in %2 are shown.</source>
        <translation>仅显示了 %2 中的部分%1。</translation>
    </message>
    <message>
        <source>Others could not be read, or need the permission &quot;list&quot; on %1.</source>
        <translation>其余的无法读取，或需要对 %1 的“list”权限。</translation>
    </message>
    <message>
        <source>The %1 of %2 could not be read.</source>
        <translation>无法读取 %2 的%1。</translation>
    </message>
</context>
<context>
    <name>KindSync</name>
    <message>
        <source>Reading %1 fails.</source>
        <translation>读取 %1 失败。</translation>
    </message>
    <message>
        <source>Some %1 cannot be read.</source>
        <translation>部分 %1 无法读取。</translation>
    </message>
    <message>
        <source>You may not list %1.</source>
        <translation>你无权列出 %1。</translation>
    </message>
    <message>
        <source>You may list %1 only in %2.</source>
        <translation>你只能在 %2 中列出 %1。</translation>
    </message>
    <message>
        <source>Ask for the verbs list and watch on %1 across the cluster, or name your namespaces under System Settings, Clusters.</source>
        <translation>请申请在整个集群中对 %1 的 list 和 watch 权限，或在“系统设置”的“集群”中指定你的命名空间。</translation>
    </message>
    <message>
        <source>Ask for the verbs list and watch on %1.</source>
        <translation>请申请对 %1 的 list 和 watch 权限。</translation>
    </message>
    <message numerus="yes">
        <source>You may not watch %1, so they are listed again every %n second(s).</source>
        <translation>
            <numerusform>你无权监视 %1，因此每 %n 秒重新列出一次。</numerusform>
        </translation>
    </message>
    <message>
        <source>The field %1 of %2 %3 cannot be read.</source>
        <translation>无法读取 %2 %3 的字段 %1。</translation>
    </message>
</context>
<context>
    <name>Kinds</name>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>申领</translation>
    </message>
    <message>
        <source>Resource Claim</source>
        <translation>资源申领</translation>
    </message>
    <message>
        <source>Resource Claims</source>
        <translation>资源申领</translation>
    </message>
    <message>
        <source>Resource Claim Template</source>
        <translation>资源申领模板</translation>
    </message>
    <message>
        <source>Resource Claim Templates</source>
        <translation>资源申领模板</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Resource Slice</source>
        <translation>资源切片</translation>
    </message>
    <message>
        <source>Resource Slices</source>
        <translation>资源切片</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>资源池</translation>
    </message>
    <message>
        <source>Pod Scheduling Readiness</source>
        <translation>Pod 调度就绪态</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>门控</translation>
    </message>
    <message>
        <source>Device Class</source>
        <translation>设备类</translation>
    </message>
    <message>
        <source>Device Classes</source>
        <translation>设备类</translation>
    </message>
    <message>
        <source>Selectors</source>
        <translation>选择器</translation>
    </message>
    <message>
        <source>Extended Resource</source>
        <translation>扩展资源</translation>
    </message>
    <message>
        <source>Device Taint Rule</source>
        <translation>设备污点规则</translation>
    </message>
    <message>
        <source>Device Taint Rules</source>
        <translation>设备污点规则</translation>
    </message>
    <message>
        <source>Taint</source>
        <translation>污点</translation>
    </message>
    <message>
        <source>Resource Class</source>
        <translation>资源类</translation>
    </message>
    <message>
        <source>Resource Classes</source>
        <translation>资源类</translation>
    </message>
    <message>
        <source>Resource Claim Parameters</source>
        <translation>资源申领参数</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Taints</source>
        <translation>污点</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>Namespaces</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>GPU Cluster</source>
        <translation>GPU 集群</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>Deployment</translation>
    </message>
    <message>
        <source>Deployments</source>
        <translation>Deployment</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Pod Group</source>
        <translation>Pod 组</translation>
    </message>
    <message>
        <source>Pod Groups</source>
        <translation>Pod 组</translation>
    </message>
    <message>
        <source>Gang Size</source>
        <translation>编组大小</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Creation Time</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Driver Version</source>
        <translation>驱动版本</translation>
    </message>
    <message>
        <source>Compute Domain</source>
        <translation>计算域</translation>
    </message>
    <message>
        <source>Compute Domains</source>
        <translation>计算域</translation>
    </message>
    <message>
        <source>Ready Nodes</source>
        <translation>就绪节点</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Resource Quota</source>
        <translation>资源配额</translation>
    </message>
    <message>
        <source>Resource Quotas</source>
        <translation>资源配额</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用率</translation>
    </message>
    <message>
        <source>Nearest Limit</source>
        <translation>最接近的上限</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Last Seen</source>
        <translation>最近出现</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Warnings only</source>
        <translation>仅警告</translation>
    </message>
    <message>
        <source>Stateful Set</source>
        <translation>有状态副本集</translation>
    </message>
    <message>
        <source>Stateful Sets</source>
        <translation>有状态副本集</translation>
    </message>
    <message>
        <source>Daemon Set</source>
        <translation>守护进程集</translation>
    </message>
    <message>
        <source>Daemon Sets</source>
        <translation>守护进程集</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Cron Job</source>
        <translation>定时任务</translation>
    </message>
    <message>
        <source>Cron Jobs</source>
        <translation>定时任务</translation>
    </message>
</context>
<context>
    <name>Kubeconfig</name>
    <message>
        <source>This is not a kubeconfig.</source>
        <translation>这不是 kubeconfig。</translation>
    </message>
    <message>
        <source>The context refers to &quot;%1&quot;, which is not among the %2.</source>
        <translation>上下文引用了“%1”，但 %2 中没有此项。</translation>
    </message>
    <message>
        <source>The file defines this name twice.</source>
        <translation>文件中重复定义了此名称。</translation>
    </message>
    <message>
        <source>The context names no cluster.</source>
        <translation>上下文未指定集群。</translation>
    </message>
    <message>
        <source>Correct the kubeconfig, or choose another context.</source>
        <translation>请更正 kubeconfig，或选择其他上下文。</translation>
    </message>
    <message>
        <source>No kubeconfig with a context was found.</source>
        <translation>未找到含有上下文的 kubeconfig。</translation>
    </message>
    <message>
        <source>The kubeconfig has no current context.</source>
        <translation>kubeconfig 没有当前上下文。</translation>
    </message>
    <message>
        <source>The kubeconfig has no context %1.</source>
        <translation>kubeconfig 中没有上下文 %1。</translation>
    </message>
    <message>
        <source>Choose one of these with --context: %1</source>
        <translation>请用 --context 选择其一：%1</translation>
    </message>
    <message>
        <source>This is not base64.</source>
        <translation>这不是 base64。</translation>
    </message>
    <message>
        <source>Both %1 and %2 are set, and only one may be.</source>
        <translation>同时设置了 %1 和 %2，但只能设置其一。</translation>
    </message>
    <message>
        <source>This is not an address such as https://example.com:6443.</source>
        <translation>这不是形如 https://example.com:6443 的地址。</translation>
    </message>
    <message>
        <source>A proxy&apos;s address starts with http://, https:// or socks5://.</source>
        <translation>代理地址应以 http://、https:// 或 socks5:// 开头。</translation>
    </message>
    <message>
        <source>This cannot be combined with a certificate authority.</source>
        <translation>此项不能与证书颁发机构同时使用。</translation>
    </message>
    <message>
        <source>This is not a host name.</source>
        <translation>这不是主机名。</translation>
    </message>
    <message>
        <source>The plugin has no command.</source>
        <translation>插件未指定命令。</translation>
    </message>
    <message>
        <source>This must be client.authentication.k8s.io/v1 or v1beta1.</source>
        <translation>此项必须是 client.authentication.k8s.io/v1 或 v1beta1。</translation>
    </message>
    <message>
        <source>This must be Never, IfAvailable or Always.</source>
        <translation>此项必须是 Never、IfAvailable 或 Always。</translation>
    </message>
    <message>
        <source>This holds a control character.</source>
        <translation>此项含有控制字符。</translation>
    </message>
    <message>
        <source>Impersonating a UID, a group or an extra needs a user as well.</source>
        <translation>伪装 UID、组或附加字段时，还必须指定用户。</translation>
    </message>
    <message>
        <source>A client certificate needs its key.</source>
        <translation>客户端证书需要对应的密钥。</translation>
    </message>
    <message>
        <source>Kubernetes has retired the provider %1. Use its exec plugin.</source>
        <translation>Kubernetes 已停用提供程序 %1。请使用其 exec 插件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the kubeconfig&apos;s %2.</source>
        <translation>kubeconfig 的 %2 中没有“%1”。</translation>
    </message>
    <message>
        <source>Name one with --kubeconfig or KUBECONFIG.</source>
        <translation>请用 --kubeconfig 或 KUBECONFIG 指定一个。</translation>
    </message>
</context>
<context>
    <name>KubectlOutput</name>
    <message>
        <source>This is the output of kubectl describe, which is no manifest.</source>
        <translation>这是 kubectl describe 的输出，不是清单。</translation>
    </message>
    <message>
        <source>Pass the output of kubectl get -o yaml instead.</source>
        <translation>请改用 kubectl get -o yaml 的输出。</translation>
    </message>
    <message>
        <source>This is a table from kubectl get, which is no manifest.</source>
        <translation>这是 kubectl get 输出的表格，不是清单。</translation>
    </message>
    <message>
        <source>This is the output of kubectl cluster-info dump, with logs in it.</source>
        <translation>这是 kubectl cluster-info dump 的输出，其中夹有日志。</translation>
    </message>
    <message>
        <source>Run it with --output-directory, and pass that folder.</source>
        <translation>请加上 --output-directory 运行，然后传入该文件夹。</translation>
    </message>
</context>
<context>
    <name>LineSplitter</name>
    <message>
        <source>The server sent a line longer than the limit of %1 MiB.</source>
        <translation>服务器发送的某一行超过了 %1 MiB 的上限。</translation>
    </message>
</context>
<context>
    <name>Lint</name>
    <message>
        <source>Give a selector. Without one, the scheduler applies the taint to every device of the cluster.</source>
        <translation>请提供选择器。否则调度器会将污点应用于集群中的所有设备。</translation>
    </message>
    <message>
        <source>An empty selector matches every device of the cluster.</source>
        <translation>空选择器会匹配集群中的所有设备。</translation>
    </message>
    <message>
        <source>The cluster does not serve %1.</source>
        <translation>集群不提供 %1。</translation>
    </message>
    <message>
        <source>The cluster does not serve this version. Convert it to %1.</source>
        <translation>集群不提供此版本。请转换为 %1。</translation>
    </message>
    <message>
        <source>An earlier document has the same kind and name, and this one replaces it.</source>
        <translation>前面有类别和名称都相同的文档，此文档将取代它。</translation>
    </message>
    <message>
        <source>%1 Did you mean %2?</source>
        <translation>%1是否想输入 %2？</translation>
    </message>
    <message>
        <source>On device %1 this ends in an error, which stops scheduling: %2</source>
        <translation>在设备 %1 上求值会出错，导致调度中止：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s), such as %1, (has|have) no %2. That stops scheduling, so guard it with has().</source>
        <translation>
            <numerusform>有 %n 个设备（如 %1）没有 %2。这会导致调度中止，请先用 has() 判断。</numerusform>
        </translation>
    </message>
    <message>
        <source>No device here has %1, and reading it stops scheduling.</source>
        <translation>此处没有设备具有 %1，读取它会导致调度中止。</translation>
    </message>
    <message>
        <source>%1 Check its domain, and whether it is an attribute or a capacity.</source>
        <translation>%1请检查其域名，以及它是属性还是容量。</translation>
    </message>
    <message numerus="yes">
        <source>None of the %n device(s) that (is|are) left passes this selector.</source>
        <translation>
            <numerusform>剩余的 %n 个设备都不满足此选择器。</numerusform>
        </translation>
    </message>
    <message>
        <source>The cluster has no class %1.</source>
        <translation>集群中没有设备类 %1。</translation>
    </message>
    <message>
        <source>No device of this class is published.</source>
        <translation>此设备类没有已发布的设备。</translation>
    </message>
    <message>
        <source>No matching device has a capacity that is spelt exactly like this.</source>
        <translation>匹配的设备都没有与此拼写完全一致的容量。</translation>
    </message>
    <message>
        <source>A TPU claim must take every chip of its node, or the pod cannot start. Use allocationMode: All.</source>
        <translation>TPU 申领必须占用节点上的全部芯片，否则 Pod 无法启动。请使用 allocationMode: All。</translation>
    </message>
    <message>
        <source>The matching devices of %1 lack this attribute, so none of them can be chosen.</source>
        <translation>%1 匹配的设备都缺少此属性，因此均无法被选中。</translation>
    </message>
    <message>
        <source>On no node do the requests&apos; devices share a value of this attribute, even when all are free.</source>
        <translation>即使全部空闲，也没有哪个节点上各请求的设备在此属性上取值相同。</translation>
    </message>
    <message>
        <source>Namespace %1 must have the label %2: &quot;true&quot;.</source>
        <translation>命名空间 %1 必须带有标签 %2: &quot;true&quot;。</translation>
    </message>
    <message numerus="yes">
        <source>A claim can hold at most %n device(s). The server accepts more, and the scheduler then fails.</source>
        <translation>
            <numerusform>一个申领最多可占用 %n 个设备。服务器会接受更多，但调度器随后会失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs the gate %1 of NVIDIA&apos;s driver, which is off by default. Without it the claim is allocated and then fails on the node.</source>
        <translation>这需要 NVIDIA 驱动的门控 %1，它默认关闭。未启用时，申领会被分配，随后在节点上失败。</translation>
    </message>
    <message>
        <source>Devices of %1 often have no %2, and reading it then stops scheduling. Guard it with has().</source>
        <translation>%1 的设备常常没有 %2，此时读取它会导致调度中止。请先用 has() 判断。</translation>
    </message>
    <message>
        <source>Namespace %1 has no %2 %3.</source>
        <translation>命名空间 %1 中没有 %2 %3。</translation>
    </message>
    <message>
        <source>%1 That name belongs to a %2.</source>
        <translation>%1该名称属于一个 %2。</translation>
    </message>
    <message>
        <source>%1 The one in %2 cannot be used from here.</source>
        <translation>%1%2 中的同名对象无法在此使用。</translation>
    </message>
    <message>
        <source>The claim has no request %1, so the container gets no device.</source>
        <translation>申领中没有请求 %1，因此容器得不到设备。</translation>
    </message>
    <message>
        <source>No container names this claim in resources.claims. Unless they are network devices, its devices are held and nothing gets them.</source>
        <translation>没有容器在 resources.claims 中引用此申领。除非是网络设备，否则其设备会被占用却无人使用。</translation>
    </message>
    <message>
        <source>A pod that is created with a node bypasses the scheduler, so nothing allocates its claims.</source>
        <translation>创建时已指定节点的 Pod 会绕过调度器，因此其申领不会被分配。</translation>
    </message>
    <message>
        <source>Node %1 offers its GPUs both as this resource and in slices, so two pods can get the same card.</source>
        <translation>节点 %1 既以此资源又通过切片提供其 GPU，因此两个 Pod 可能得到同一张卡。</translation>
    </message>
    <message>
        <source>An earlier entry names this claim too, so the pod never binds. Name it once, and let both containers use that entry.</source>
        <translation>前面的条目也引用了此申领，因此 Pod 永远无法绑定。请只引用一次，并让两个容器都使用该条目。</translation>
    </message>
    <message>
        <source>Another template or domain has this name, so pods that use it would not join this domain.</source>
        <translation>另一个模板或计算域已使用此名称，因此使用它的 Pod 不会加入此计算域。</translation>
    </message>
    <message>
        <source>Which pods this kind makes is not modelled, so they are not checked.</source>
        <translation>此类别会产生哪些 Pod 未建模，因此不作检查。</translation>
    </message>
</context>
<context>
    <name>LintCommand</name>
    <message>
        <source>error:</source>
        <translation>错误：</translation>
    </message>
    <message>
        <source>warning:</source>
        <translation>警告：</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) checked: %1, %2.</source>
        <translation>
            <numerusform>已检查 %n 个对象：%1，%2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Manifest</name>
    <message>
        <source>The folder has no .yaml, .yml or .json file.</source>
        <translation>文件夹中没有 .yaml、.yml 或 .json 文件。</translation>
    </message>
    <message>
        <source>Expected exactly one JSON value.</source>
        <translation>应恰好有一个 JSON 值。</translation>
    </message>
    <message>
        <source>A second document starts here, and only one is expected.</source>
        <translation>第二个文档从此处开始，但只应有一个。</translation>
    </message>
    <message>
        <source>The text starts as UTF-16 but is damaged or cut short.</source>
        <translation>文本以 UTF-16 开头，但已损坏或被截断。</translation>
    </message>
    <message>
        <source>There is a NUL byte here. The file is not text, or is UTF-16 without a BOM.</source>
        <translation>此处有 NUL 字节。该文件不是文本，或是没有 BOM 的 UTF-16。</translation>
    </message>
    <message>
        <source>This is not valid UTF-8. Save it as UTF-8.</source>
        <translation>这不是有效的 UTF-8。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>Values are nested deeper than the limit of %1 levels.</source>
        <translation>值的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>读取已取消。</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>无法读取该文件夹。</translation>
    </message>
    <message>
        <source>This file is compressed with gzip.</source>
        <translation>此文件是 gzip 压缩文件。</translation>
    </message>
    <message>
        <source>Unpack it with gunzip, or with tar if it is an archive, and pass the result.</source>
        <translation>请用 gunzip 解压（归档文件用 tar），然后传入解压结果。</translation>
    </message>
    <message>
        <source>This key has one value on line %1 and another on line %2. As in kubectl, the last one counts.</source>
        <translation>此键在第 %1 行和第 %2 行的值不同。与 kubectl 一样，以最后一个为准。</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>Pool Status</source>
        <translation>资源池状态</translation>
    </message>
    <message>
        <source>Extended Resources</source>
        <translation>扩展资源</translation>
    </message>
    <message>
        <source>Structured Resources (DRA)</source>
        <translation>结构化资源（DRA）</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>What-if</source>
        <translation>推演</translation>
    </message>
    <message>
        <source>Cluster Resources</source>
        <translation>集群资源</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>System Settings</source>
        <translation>系统设置</translation>
    </message>
    <message>
        <source>Menu Item Settings</source>
        <translation>菜单项设置</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用量</translation>
    </message>
    <message>
        <source>All Resources</source>
        <translation>所有资源</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
</context>
<context>
    <name>MetricsClient</name>
    <message>
        <source>The answer of %1 is larger than the limit of %2 MiB.</source>
        <translation>%1 的响应超过了 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>It did not answer in time.</source>
        <translation>它未及时响应。</translation>
    </message>
    <message>
        <source>It answered with status %1.</source>
        <translation>它返回了状态 %1。</translation>
    </message>
    <message>
        <source>%1 gave no metrics: %2</source>
        <translation>%1 未返回指标：%2</translation>
    </message>
    <message>
        <source>Check that it runs and can be reached, or name another Prometheus.</source>
        <translation>请确认它正在运行且可以访问，或指定另一个 Prometheus。</translation>
    </message>
    <message>
        <source>Ask for the role claimboard-metrics, or give the URL of a Prometheus.</source>
        <translation>请申请 claimboard-metrics 角色，或提供 Prometheus 的 URL。</translation>
    </message>
    <message>
        <source>It wants a sign-in, and gets none of the cluster&apos;s credentials. Name an address that needs none.</source>
        <translation>它要求登录，但不会得到集群的任何凭据。请指定无需登录的地址。</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>A value is required.</source>
        <translation>必须提供值。</translation>
    </message>
    <message numerus="yes">
        <source>Must have at most %n character(s).</source>
        <translation>
            <numerusform>最多只能有 %n 个字符。</numerusform>
        </translation>
    </message>
    <message>
        <source>Use lower-case letters, digits, &apos;-&apos; and &apos;.&apos;, with a letter or digit at each end and beside each dot.</source>
        <translation>请使用小写字母、数字、&apos;-&apos; 和 &apos;.&apos;，首尾及每个点的两侧须为字母或数字。</translation>
    </message>
    <message>
        <source>Use letters, digits, &apos;-&apos;, &apos;_&apos; and &apos;.&apos;, with a letter or digit at each end.</source>
        <translation>请使用字母、数字、&apos;-&apos;、&apos;_&apos; 和 &apos;.&apos;，首尾须为字母或数字。</translation>
    </message>
    <message>
        <source>Use lower-case letters, digits and &apos;-&apos;, with a letter or digit at each end.</source>
        <translation>请使用小写字母、数字和 &apos;-&apos;，首尾须为字母或数字。</translation>
    </message>
    <message>
        <source>Use lower-case letters, digits, &apos;-&apos;, &apos;.&apos; and &apos;/&apos;, with a letter or digit at each end of each part.</source>
        <translation>请使用小写字母、数字、&apos;-&apos;、&apos;.&apos; 和 &apos;/&apos;，每一段的首尾须为字母或数字。</translation>
    </message>
    <message>
        <source>The part before &apos;/&apos; must be a domain of at most 63 characters, such as gpu.example.com.</source>
        <translation>&apos;/&apos; 之前的部分必须是不超过 63 个字符的域名，例如 gpu.example.com。</translation>
    </message>
    <message>
        <source>Use letters, digits and &apos;_&apos; for the name, and do not begin it with a digit.</source>
        <translation>名称请使用字母、数字和 &apos;_&apos;，且不要以数字开头。</translation>
    </message>
    <message>
        <source>Give the domain too, as in gpu.example.com/model.</source>
        <translation>请同时给出域名，如 gpu.example.com/model。</translation>
    </message>
    <message>
        <source>The part before &apos;/&apos; must be a lower-case domain, such as example.com.</source>
        <translation>&apos;/&apos; 之前的部分必须是小写域名，例如 example.com。</translation>
    </message>
    <message>
        <source>Use a name with a domain outside kubernetes.io, such as example.com/gpu.</source>
        <translation>请使用带有 kubernetes.io 以外域名的名称，例如 example.com/gpu。</translation>
    </message>
</context>
<context>
    <name>NodeSelection</name>
    <message>
        <source>No node matches.</source>
        <translation>没有匹配的节点。</translation>
    </message>
    <message>
        <source>The driver versions are %1.</source>
        <translation>现有的驱动版本为 %1。</translation>
    </message>
</context>
<context>
    <name>ObjectCollector</name>
    <message>
        <source>Expected a Kubernetes object, with apiVersion and kind.</source>
        <translation>应为带有 apiVersion 和 kind 的 Kubernetes 对象。</translation>
    </message>
    <message>
        <source>The items of a List must be a list.</source>
        <translation>List 的 items 必须是列表。</translation>
    </message>
    <message>
        <source>This field must be text.</source>
        <translation>此字段必须是文本。</translation>
    </message>
    <message>
        <source>The object has no %1. Is this field meant to be it?</source>
        <translation>对象缺少 %1。此字段是否本应是它？</translation>
    </message>
    <message>
        <source>The object has no %1.</source>
        <translation>对象缺少 %1。</translation>
    </message>
    <message>
        <source>The list has no kind, which comes last. The file was probably cut short.</source>
        <translation>列表缺少位于末尾的 kind。文件可能被截断了。</translation>
    </message>
    <message>
        <source>A list and another document run into each other, so objects would be lost.</source>
        <translation>一个列表与另一个文档连在了一起，会导致对象丢失。</translation>
    </message>
    <message>
        <source>Put a line with &quot;---&quot; between them, or pass them as separate files.</source>
        <translation>请在两者之间加一行 &quot;---&quot;，或作为不同的文件传入。</translation>
    </message>
</context>
<context>
    <name>OutOfMemory</name>
    <message>
        <source>error: There is not enough memory to go on.</source>
        <translation>错误：内存不足，无法继续。</translation>
    </message>
</context>
<context>
    <name>Patch</name>
    <message>
        <source>A JSON patch must be a list of operations.</source>
        <translation>JSON 补丁必须是操作列表。</translation>
    </message>
    <message>
        <source>The patch operation &quot;%1&quot; fails at &quot;%2&quot;.</source>
        <translation>补丁操作“%1”在“%2”处失败。</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>Submit %1</source>
        <translation>提交 %1</translation>
    </message>
    <message>
        <source>Submit %1, as many as fit</source>
        <translation>提交 %1，副本尽可能多</translation>
    </message>
    <message numerus="yes">
        <source>Submit %1 with %n replica(s)</source>
        <translation>
            <numerusform>提交 %1，含 %n 个副本</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message numerus="yes">
        <source>Scale %1 to %n replica(s)</source>
        <translation>
            <numerusform>将 %1 扩缩至 %n 个副本</numerusform>
        </translation>
    </message>
    <message>
        <source>Cordon node %1</source>
        <translation>封锁节点 %1</translation>
    </message>
    <message>
        <source>Uncordon node %1</source>
        <translation>解除封锁节点 %1</translation>
    </message>
    <message>
        <source>Drain node %1</source>
        <translation>腾空节点 %1</translation>
    </message>
    <message>
        <source>Taint %1 with %2</source>
        <translation>为 %1 添加 %2 污点</translation>
    </message>
    <message numerus="yes">
        <source>Add %n node(s) like %1</source>
        <translation>
            <numerusform>添加 %n 个与 %1 相同的节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Schedule %1</source>
        <translation>调度 %1</translation>
    </message>
    <message>
        <source>No claim has been made from template %1: %2</source>
        <translation>尚未根据模板 %1 创建申领：%2</translation>
    </message>
    <message>
        <source>No claim has been made from template %1. That is the work of kube-controller-manager.</source>
        <translation>尚未根据模板 %1 创建申领。这由 kube-controller-manager 负责。</translation>
    </message>
    <message>
        <source>It fits on node %1, yet the scheduler says: %2</source>
        <translation>可放置于节点 %1，但调度器报告：%2</translation>
    </message>
    <message>
        <source>The devices fit on node %1, yet scheduler %2 says: %3</source>
        <translation>节点 %1 上的设备满足要求，但调度器 %2 报告：%3</translation>
    </message>
    <message>
        <source>It may have its own rules, or lack one of the features assumed here: %1.</source>
        <translation>它可能有自己的规则，或缺少此处假定的某项特性：%1。</translation>
    </message>
    <message>
        <source>It may not have tried again since the cluster changed, or it may have other feature gates or plugins.</source>
        <translation>它可能在集群变化后尚未重试，或使用了不同的特性门控或插件。</translation>
    </message>
    <message>
        <source>Claim %1 has been terminating since %2.</source>
        <translation>申领 %1 自 %2 起一直处于终止中。</translation>
    </message>
    <message>
        <source>It is still reserved for %1/%2, which no longer exists.</source>
        <translation>它仍为 %1/%2 预留，而该对象已不存在。</translation>
    </message>
    <message>
        <source>It keeps its devices until %1/%2 ends.</source>
        <translation>在 %1/%2 结束之前，它会一直占用设备。</translation>
    </message>
    <message>
        <source>Its finalizers are %1.</source>
        <translation>其终结器为 %1。</translation>
    </message>
    <message>
        <source>Claim %1 is waiting for a pod. It gets its devices when a pod that names it is scheduled.</source>
        <translation>申领 %1 正在等待 Pod。引用它的 Pod 被调度时，它才会获得设备。</translation>
    </message>
    <message>
        <source>Not all pods can be read, so more may be stuck than are shown.</source>
        <translation>部分 Pod 无法读取，受阻的可能多于所示。</translation>
    </message>
    <message>
        <source>Device %1 of claim %2 reports %3, so the scheduler will release it and try again.</source>
        <translation>申领 %2 的设备 %1 报告了 %3，调度器将释放它并重试。</translation>
    </message>
    <message>
        <source>Claim %1 has device %2, and the scheduler waits for its driver to report %3.</source>
        <translation>申领 %1 已获得设备 %2，调度器正在等待其驱动报告 %3。</translation>
    </message>
    <message numerus="yes">
        <source>By default it gives up in %n minute(s), and allocates again.</source>
        <translation>
            <numerusform>默认情况下，它将在 %n 分钟后放弃并重新分配。</numerusform>
        </translation>
    </message>
    <message>
        <source>Allocation worked, but node %1 could not prepare the devices: %2</source>
        <translation>分配成功，但节点 %1 未能准备好设备：%2</translation>
    </message>
    <message>
        <source>Allocation worked, but driver %1 on node %2 could not prepare the devices: %3</source>
        <translation>分配成功，但节点 %2 上的驱动 %1 未能准备好设备：%3</translation>
    </message>
    <message>
        <source>Pod %1 of driver %2 is not running on node %3 (%4), so the devices cannot be prepared.</source>
        <translation>驱动 %2 的 Pod %1 未在节点 %3 上运行（%4），因此无法准备设备。</translation>
    </message>
    <message>
        <source>The pod is terminating, and probably waits for driver %1, which is gone from node %2, to release its devices.</source>
        <translation>Pod 正在终止，很可能在等待驱动 %1 释放其设备，而该驱动已不在节点 %2 上。</translation>
    </message>
    <message>
        <source>Deleting the pod by force can hand its device to another pod while its container still runs.</source>
        <translation>强制删除 Pod 可能导致其容器仍在运行时，设备就被交给另一个 Pod。</translation>
    </message>
    <message>
        <source>Restore driver %1 on node %2.</source>
        <translation>请在节点 %2 上恢复驱动 %1。</translation>
    </message>
    <message>
        <source>Device %1 of claim %2 on node %3 is unhealthy.</source>
        <translation>节点 %3 上申领 %2 的设备 %1 不健康。</translation>
    </message>
    <message>
        <source>The driver says: %1</source>
        <translation>驱动报告：%1</translation>
    </message>
    <message>
        <source>Kubernetes neither evicts the pod nor avoids the device for that. A taint on the device does both.</source>
        <translation>Kubernetes 不会因此驱逐 Pod，也不会避开该设备。为设备添加污点可同时做到这两点。</translation>
    </message>
    <message>
        <source>Node %1: %2 Held by %3.</source>
        <translation>节点 %1：%2占用者为 %3。</translation>
    </message>
    <message>
        <source>%1 matching devices are free in all, spread over %2 nodes, but a pod gets its devices from one node.</source>
        <translation>共有 %1 个匹配的设备空闲，分布在 %2 个节点上，但一个 Pod 只能从一个节点获得设备。</translation>
    </message>
    <message>
        <source>Node %1: %2 The taint is %3, from the driver.</source>
        <translation>节点 %1：%2污点为 %3，来自驱动。</translation>
    </message>
    <message>
        <source>Node %1: %2 The taint is %3, from rule %4.</source>
        <translation>节点 %1：%2污点为 %3，来自规则 %4。</translation>
    </message>
    <message>
        <source>%1 overlaps %2, which %3 holds.</source>
        <translation>%1 与 %3 占用的 %2 重叠。</translation>
    </message>
    <message>
        <source>A share of %1 takes %2 of %3; %4 of %5 is left.</source>
        <translation>%1 的一个份额需要 %2 的 %3；总量 %5，剩余 %4。</translation>
    </message>
    <message>
        <source>Device %1 has %2. A request must spell a capacity exactly so, and keep to its request policy.</source>
        <translation>设备 %1 具有 %2。请求中的容量名称必须与此完全一致，并遵守其请求策略。</translation>
    </message>
    <message>
        <source>No free device for request %1 has %2.</source>
        <translation>请求 %1 可用的空闲设备都没有 %2。</translation>
    </message>
    <message>
        <source>The free devices for request %1 have %2: %3.</source>
        <translation>请求 %1 可用的空闲设备的 %2 为：%3。</translation>
    </message>
    <message>
        <source>In request %1, no device of class %2 passes %3.</source>
        <translation>在请求 %1 中，设备类 %2 没有设备满足 %3。</translation>
    </message>
    <message>
        <source>%1 Did you mean %2?</source>
        <translation>%1是否想输入 %2？</translation>
    </message>
    <message>
        <source>The values of %1 are %2.</source>
        <translation>%1 的取值有 %2。</translation>
    </message>
    <message>
        <source>None of these devices has %1.</source>
        <translation>这些设备都没有 %1。</translation>
    </message>
    <message>
        <source>No device of the class has %1 there. Did you mean %2?</source>
        <translation>该设备类的设备在该处都没有 %1。是否想输入 %2？</translation>
    </message>
    <message>
        <source>Devices of the class that have %1: %2 of %3. Guard it with %4.</source>
        <translation>该设备类的 %3 个设备中有 %2 个具有 %1。请先用 %4 判断。</translation>
    </message>
    <message>
        <source>Wait for %1 to end on %2</source>
        <translation>等待 %2 上的 %1 结束</translation>
    </message>
    <message>
        <source>Release %1 on %2</source>
        <translation>释放 %2 上的 %1</translation>
    </message>
    <message>
        <source>Use %1 in place of %2</source>
        <translation>用 %1 代替 %2</translation>
    </message>
    <message>
        <source>Let the pod tolerate the node taint %1</source>
        <translation>让 Pod 容忍节点污点 %1</translation>
    </message>
    <message>
        <source>Select nodes with %1=%2</source>
        <translation>选择带有 %1=%2 的节点</translation>
    </message>
    <message>
        <source>Drop the node selector %1=%2</source>
        <translation>去掉节点选择器 %1=%2</translation>
    </message>
    <message>
        <source>Drop the required node affinity</source>
        <translation>去掉强制的节点亲和性</translation>
    </message>
    <message>
        <source>Delete the taint rule %1</source>
        <translation>删除污点规则 %1</translation>
    </message>
    <message>
        <source>Lift the scheduling gates</source>
        <translation>解除调度门控</translation>
    </message>
    <message>
        <source>In class %1</source>
        <translation>属于设备类 %1</translation>
    </message>
    <message>
        <source>Not tainted</source>
        <translation>无污点</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Most on one node</source>
        <translation>单节点最多</translation>
    </message>
    <message>
        <source>One of that name is in namespace %1, but a pod can use only those of its own namespace.</source>
        <translation>命名空间 %1 中有同名对象，但 Pod 只能使用自己命名空间中的对象。</translation>
    </message>
    <message>
        <source>There is a claim of that name. Refer to it with resourceClaimName.</source>
        <translation>存在同名的申领。请用 resourceClaimName 引用它。</translation>
    </message>
    <message>
        <source>There is a template of that name. Refer to it with resourceClaimTemplateName.</source>
        <translation>存在同名的模板。请用 resourceClaimTemplateName 引用它。</translation>
    </message>
    <message>
        <source>Its %1 goes to %2.</source>
        <translation>其 %1 被 %2 占用。</translation>
    </message>
    <message>
        <source>No node has %1=%2. Did you mean %1=%3?</source>
        <translation>没有节点带有 %1=%2。是否想输入 %1=%3？</translation>
    </message>
    <message>
        <source>It keeps them for as long as it is reserved for %1.</source>
        <translation>只要仍为 %1 预留，它就会一直占用这些设备。</translation>
    </message>
    <message>
        <source>The cluster has no device classes. A DRA driver installs them.</source>
        <translation>集群中没有设备类。设备类由 DRA 驱动安装。</translation>
    </message>
    <message>
        <source>The cluster&apos;s classes are %1.</source>
        <translation>集群中的设备类有 %1。</translation>
    </message>
    <message>
        <source>Node %1: %2</source>
        <translation>节点 %1：%2</translation>
    </message>
    <message>
        <source>There is no node with a device of class %1.</source>
        <translation>没有节点具有设备类 %1 的设备。</translation>
    </message>
    <message>
        <source>The cluster has no nodes.</source>
        <translation>集群中没有节点。</translation>
    </message>
    <message>
        <source>Devices of the class are published, but none for this node.</source>
        <translation>该设备类有已发布的设备，但都不属于此节点。</translation>
    </message>
    <message>
        <source>Driver %1 has published no slice.</source>
        <translation>驱动 %1 未发布任何切片。</translation>
    </message>
    <message numerus="yes">
        <source>Driver %1 has published %n slice(s), without a device that class %2 selects.</source>
        <translation>
            <numerusform>驱动 %1 发布了 %n 个切片，但其中没有设备类 %2 所选的设备。</numerusform>
        </translation>
    </message>
    <message>
        <source>No pod of driver %1 was recognised, so whether it runs is unknown.</source>
        <translation>未识别到驱动 %1 的 Pod，因此无法得知它是否在运行。</translation>
    </message>
    <message>
        <source>Its pod %1 runs on node %2.</source>
        <translation>其 Pod %1 在节点 %2 上运行。</translation>
    </message>
    <message>
        <source>Class %1 has no devices on node %2, where the driver&apos;s pod %3 is not running (%4).</source>
        <translation>设备类 %1 在节点 %2 上没有设备，该节点上驱动的 Pod %3 未在运行（%4）。</translation>
    </message>
    <message>
        <source>Read the log of pod %1. A slice that the server refuses shows only there.</source>
        <translation>请查看 Pod %1 的日志。被服务器拒绝的切片只会在那里体现。</translation>
    </message>
    <message>
        <source>The class name is spelt as the cluster spells it.</source>
        <translation>设备类名称的拼写与集群中的一致。</translation>
    </message>
    <message>
        <source>The class name is spelt as the cluster spells it. Classes that have devices: %1.</source>
        <translation>设备类名称的拼写与集群中的一致。有设备的设备类：%1。</translation>
    </message>
    <message>
        <source>No device of class %1 is published.</source>
        <translation>设备类 %1 没有已发布的设备。</translation>
    </message>
    <message numerus="yes">
        <source>Ask for %n device(s) in request %1</source>
        <translation>
            <numerusform>在请求 %1 中改为请求 %n 个设备</numerusform>
        </translation>
    </message>
    <message>
        <source>Tolerate the device taint %1 in request %2</source>
        <translation>在请求 %2 中容忍设备污点 %1</translation>
    </message>
    <message>
        <source>Select %1 &quot;%2&quot;</source>
        <translation>选择 %1 为 &quot;%2&quot; 的设备</translation>
    </message>
    <message>
        <source>Drop the condition %1 from request %2</source>
        <translation>从请求 %2 中去掉条件“%1”</translation>
    </message>
    <message>
        <source>Guard the selector with %1</source>
        <translation>在选择器中先用 %1 判断</translation>
    </message>
    <message>
        <source>Drop the constraint on %1</source>
        <translation>去掉对 %1 的约束</translation>
    </message>
    <message>
        <source>Taint rule %1 has no deviceSelector. It should match nothing, but this release&apos;s scheduler applies it to every device.</source>
        <translation>污点规则 %1 没有 deviceSelector。它本应不匹配任何设备，但此版本的调度器会将其应用于所有设备。</translation>
    </message>
    <message>
        <source>Up to 1.36.2 the scheduler ignores changes to taint rules, and crashes when a slice changes while any rule exists.</source>
        <translation>在 1.36.2 及之前，调度器会忽略污点规则的变更，且只要存在规则，切片一变化就会崩溃。</translation>
    </message>
    <message>
        <source>With DRAConsumableCapacity on, the 1.34 scheduler checks capacity on the wrong device, and can refuse this request or crash.</source>
        <translation>启用 DRAConsumableCapacity 时，1.34 的调度器会在错误的设备上检查容量，可能拒绝此请求或崩溃。</translation>
    </message>
    <message>
        <source>This release&apos;s scheduler lets equal values through distinctAttribute, so it may pick other devices.</source>
        <translation>此版本的调度器会让相同的值通过 distinctAttribute 检查，因此可能选中其他设备。</translation>
    </message>
    <message>
        <source>This release&apos;s scheduler keeps counters charged for partitions that it passed over, and may refuse what fits.</source>
        <translation>此版本的调度器不会退还已跳过分区所扣的计数器，可能拒绝本可放置的请求。</translation>
    </message>
    <message>
        <source>Asking for all of some partitionable devices can crash this release&apos;s scheduler.</source>
        <translation>对某些可分区设备请求全部设备，可能使此版本的调度器崩溃。</translation>
    </message>
    <message>
        <source>This release&apos;s scheduler miscounts the counters of shared partitions, and may allocate overlapping ones or refuse what fits.</source>
        <translation>此版本的调度器会算错共享分区的计数器，可能分配相互重叠的分区，或拒绝本可放置的请求。</translation>
    </message>
    <message>
        <source>Up to 1.36.2 the scheduler fails constraints on list attributes from the second device on.</source>
        <translation>在 1.36.2 及之前，调度器从第二个设备起会将列表属性上的约束判为不满足。</translation>
    </message>
    <message>
        <source>This release&apos;s scheduler repeats a config in the allocation for each request that it names.</source>
        <translation>此版本的调度器会在分配结果中，为配置所指的每个请求重复一次该配置。</translation>
    </message>
    <message>
        <source>This release&apos;s scheduler does not record tolerations, so a NoExecute taint evicts the pod all the same.</source>
        <translation>此版本的调度器不记录容忍度，因此 NoExecute 污点仍会驱逐该 Pod。</translation>
    </message>
    <message>
        <source>The 1.34 scheduler binds a pod that asks for a class&apos;s implicit resource name without giving it a device.</source>
        <translation>对于请求设备类隐式资源名称的 Pod，1.34 的调度器会绑定它却不给它设备。</translation>
    </message>
    <message>
        <source>This release&apos;s scheduler mixes up the counters of two drivers&apos; pools that have one name.</source>
        <translation>此版本的调度器会混淆两个驱动的同名资源池的计数器。</translation>
    </message>
    <message>
        <source>In 1.33.0 a claim can have only 16 devices.</source>
        <translation>在 1.33.0 中，一个申领最多只能有 16 个设备。</translation>
    </message>
    <message>
        <source>In 1.36.2 a pod with a claim can fail at binding on a node that offers its extended resource without DRA.</source>
        <translation>在 1.36.2 中，若节点不通过 DRA 提供 Pod 所需的扩展资源，带申领的 Pod 可能绑定失败。</translation>
    </message>
    <message>
        <source>On a node that offers its extended resource without DRA, the 1.34 scheduler allocates devices for it all the same if the pod has a claim.</source>
        <translation>若 Pod 带有申领，即使节点不通过 DRA 提供其扩展资源，1.34 的调度器仍会为该资源分配设备。</translation>
    </message>
    <message>
        <source>With DRADeviceBindingConditions on, the 1.34 scheduler cannot add a pod to a claim that was allocated while that feature was off.</source>
        <translation>启用 DRADeviceBindingConditions 时，1.34 的调度器无法将 Pod 加入在该特性关闭期间分配的申领。</translation>
    </message>
    <message>
        <source>Before 1.36 the scheduler takes slices in a random order, and in some orders it stops with an error here.</source>
        <translation>在 1.36 之前，调度器按随机顺序处理切片，某些顺序下会在此处报错中止。</translation>
    </message>
    <message>
        <source>Before 1.36 the scheduler takes slices in a random order, so these devices are one possible choice.</source>
        <translation>在 1.36 之前，调度器按随机顺序处理切片，因此这些设备只是一种可能的选择。</translation>
    </message>
    <message>
        <source>Kubernetes %1 is judged by the rules of %2.</source>
        <translation>Kubernetes %1 按 %2 的规则判断。</translation>
    </message>
    <message>
        <source>It is reserved for %1 %2, which only its own controller can release.</source>
        <translation>它为 %1 %2 预留，只有该对象自己的控制器才能释放。</translation>
    </message>
    <message>
        <source>It is reserved for pod %1, which no longer exists.</source>
        <translation>它为 Pod %1 预留，而该 Pod 已不存在。</translation>
    </message>
    <message>
        <source>It is reserved for an earlier pod %1, with the UID %2, which no longer exists.</source>
        <translation>它为先前的 Pod %1（UID 为 %2）预留，而该 Pod 已不存在。</translation>
    </message>
    <message>
        <source>It is reserved for pod %1, which has finished.</source>
        <translation>它为 Pod %1 预留，而该 Pod 已结束。</translation>
    </message>
    <message>
        <source>It is reserved for pod %1.</source>
        <translation>它为 Pod %1 预留。</translation>
    </message>
    <message>
        <source>The kubelet refuses pod %1: %2</source>
        <translation>kubelet 拒绝了 Pod %1：%2</translation>
    </message>
    <message>
        <source>It is allocated, and no pod uses it.</source>
        <translation>它已分配，但没有 Pod 使用。</translation>
    </message>
    <message>
        <source>It has been deleted, and the finalizer %1 keeps it.</source>
        <translation>它已被删除，但被终结器 %1 保留。</translation>
    </message>
    <message>
        <source>It still holds %1.</source>
        <translation>它仍占用 %1。</translation>
    </message>
    <message>
        <source>It has no owner, so nothing will delete it.</source>
        <translation>它没有属主，因此不会被自动删除。</translation>
    </message>
    <message>
        <source>It holds %1, and no container of pod %2 uses it.</source>
        <translation>它占用 %1，但 Pod %2 中没有容器使用它。</translation>
    </message>
    <message>
        <source>A container gets a claim&apos;s devices only if its resources.claims names it.</source>
        <translation>容器只有在 resources.claims 中引用申领，才能获得其设备。</translation>
    </message>
    <message numerus="yes">
        <source>Pool %1 has %n slice(s) and announces %2.</source>
        <translation>
            <numerusform>资源池 %1 有 %n 个切片，但声明应有 %2 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>If that lasts, its driver stopped halfway through an update. The driver&apos;s log may say why.</source>
        <translation>若持续如此，说明其驱动在更新中途停止了。驱动日志中可能有原因。</translation>
    </message>
    <message>
        <source>Pool %1 repeats a counter set, or uses a counter that it does not declare.</source>
        <translation>资源池 %1 有重复的计数器集，或使用了未声明的计数器。</translation>
    </message>
    <message>
        <source>Pool %1 lists a device twice.</source>
        <translation>资源池 %1 重复列出了某个设备。</translation>
    </message>
    <message>
        <source>Driver %1 publishes pool %2 without any device.</source>
        <translation>驱动 %1 发布的资源池 %2 中没有任何设备。</translation>
    </message>
    <message>
        <source>The driver&apos;s log may say why it found none.</source>
        <translation>驱动日志中可能有未发现设备的原因。</translation>
    </message>
    <message>
        <source>The shares of device %1 exceed its capacity: %2.</source>
        <translation>设备 %1 的份额总和超出其容量：%2。</translation>
    </message>
    <message>
        <source>Device %1 is allocated more than once: %2.</source>
        <translation>设备 %1 被重复分配：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s) of pool %1 (is|are) allocated, no longer published: %2.</source>
        <translation>
            <numerusform>资源池 %1 中有 %n 个设备已分配但不再发布：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some drivers withdraw a device while a pod has it. If the pod works, nothing needs doing.</source>
        <translation>有些驱动会在 Pod 占用设备期间撤下该设备。若 Pod 工作正常，则无需处理。</translation>
    </message>
    <message>
        <source>Its device %1 on %2 is unhealthy.</source>
        <translation>其位于 %2 上的设备 %1 不健康。</translation>
    </message>
    <message>
        <source>It offers its devices both in slices of %1 and as %2.</source>
        <translation>它既通过 %1 的切片提供设备，又以 %2 的形式提供。</translation>
    </message>
    <message>
        <source>The device plugin and the DRA driver can each hand out the same device. Run only one.</source>
        <translation>设备插件和 DRA 驱动可能各自分出同一个设备。请只运行其中一个。</translation>
    </message>
    <message>
        <source>Allocated twice</source>
        <translation>重复分配</translation>
    </message>
    <message>
        <source>Unhealthy</source>
        <translation>不健康</translation>
    </message>
    <message>
        <source>Slice missing</source>
        <translation>缺少切片</translation>
    </message>
    <message>
        <source>Slice empty</source>
        <translation>切片为空</translation>
    </message>
    <message>
        <source>Pool incomplete</source>
        <translation>资源池不完整</translation>
    </message>
    <message>
        <source>Pool invalid</source>
        <translation>资源池无效</translation>
    </message>
    <message>
        <source>Offered twice</source>
        <translation>重复提供</translation>
    </message>
    <message>
        <source>Leaked</source>
        <translation>已泄漏</translation>
    </message>
    <message>
        <source>Not deleted</source>
        <translation>未删除</translation>
    </message>
    <message>
        <source>Unpublished</source>
        <translation>未发布</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>未使用</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) like it (has|have) one.</source>
        <translation>
            <numerusform>%n 个同类节点有切片。</numerusform>
        </translation>
    </message>
    <message>
        <source>Claims still hold devices of it there.</source>
        <translation>仍有申领在该处占用它的设备。</translation>
    </message>
    <message>
        <source>It had one earlier.</source>
        <translation>它先前有过切片。</translation>
    </message>
    <message>
        <source>Driver %1 publishes no slice for this node.</source>
        <translation>驱动 %1 未为此节点发布切片。</translation>
    </message>
    <message>
        <source>Check that the driver has a pod there, and read its log.</source>
        <translation>请检查驱动在该节点上是否有 Pod，并查看其日志。</translation>
    </message>
    <message>
        <source>The driver&apos;s pod %1 is running. Its log may say why.</source>
        <translation>驱动的 Pod %1 正在运行。其日志中可能有原因。</translation>
    </message>
    <message>
        <source>The driver&apos;s pod %1 is not running: %2.</source>
        <translation>驱动的 Pod %1 未在运行：%2。</translation>
    </message>
    <message>
        <source>This needs the feature %1, which this cluster (Kubernetes %2) does not have on. The server would refuse or drop its fields.</source>
        <translation>这需要特性 %1，而此集群（Kubernetes %2）未启用。服务器会拒绝或丢弃相关字段。</translation>
    </message>
    <message>
        <source>This needs the feature %1, and the cluster does not show whether it is on.</source>
        <translation>这需要特性 %1，但无法从集群得知它是否已启用。</translation>
    </message>
    <message>
        <source>Claim %1 uses the older DRA of Kubernetes 1.30 and 1.31, which Claimboard does not model.</source>
        <translation>申领 %1 使用 Kubernetes 1.30 和 1.31 的旧版 DRA，Claimboard 不对其进行模拟。</translation>
    </message>
    <message>
        <source>The devices fit, but scheduler %1 places this pod, and its rules are not modelled.</source>
        <translation>设备满足要求，但此 Pod 由调度器 %1 放置，其规则未被模拟。</translation>
    </message>
    <message>
        <source>The cluster&apos;s %1 have not been read yet.</source>
        <translation>尚未读取集群的 %1。</translation>
    </message>
    <message>
        <source>Not all %1 can be read, so what looks free is an upper bound. It takes the permission to list them in every namespace.</source>
        <translation>部分 %1 无法读取，因此显示的空闲量只是上限。需要在所有命名空间中列出它们的权限。</translation>
    </message>
    <message>
        <source>The answer depends on %1, not all of which can be read. It takes the permission to list them.</source>
        <translation>结果取决于 %1，但其中一部分无法读取。需要列出它们的权限。</translation>
    </message>
    <message>
        <source>The node is cordoned.</source>
        <translation>节点已被封锁。</translation>
    </message>
    <message>
        <source>Only a pod that tolerates the node&apos;s taint %1 could use the claim there.</source>
        <translation>只有容忍节点污点 %1 的 Pod 才能在该处使用此申领。</translation>
    </message>
    <message>
        <source>The pod does not tolerate the node&apos;s taint %1.</source>
        <translation>Pod 不容忍节点的污点 %1。</translation>
    </message>
    <message>
        <source>The pod names node %1.</source>
        <translation>Pod 指定了节点 %1。</translation>
    </message>
    <message>
        <source>The pod&apos;s node selector wants %1=%2; the node has %1=%3.</source>
        <translation>Pod 的节点选择器要求 %1=%2；该节点为 %1=%3。</translation>
    </message>
    <message>
        <source>The pod&apos;s node selector wants %1=%2; the node has no such label.</source>
        <translation>Pod 的节点选择器要求 %1=%2；该节点没有此标签。</translation>
    </message>
    <message>
        <source>The node does not meet the pod&apos;s required node affinity.</source>
        <translation>节点不满足 Pod 强制的节点亲和性。</translation>
    </message>
    <message>
        <source>The node is not among the suitableNodes of class %1.</source>
        <translation>节点不在设备类 %1 的 suitableNodes 之列。</translation>
    </message>
    <message>
        <source>All %1 pod slots of the node are taken.</source>
        <translation>节点的 %1 个 Pod 名额已全部占满。</translation>
    </message>
    <message>
        <source>The pod needs %1 of %2; the node has %3 left of %4.</source>
        <translation>Pod 需要 %1 的 %2；节点总量 %4，剩余 %3。</translation>
    </message>
    <message>
        <source>Claim %1 already has devices that the node cannot reach.</source>
        <translation>申领 %1 已获得该节点无法访问的设备。</translation>
    </message>
    <message>
        <source>Claim %1 already has its devices on node %2.</source>
        <translation>申领 %1 已在节点 %2 上获得设备。</translation>
    </message>
    <message>
        <source>The pod-level request of %1 for %2 does not cover its containers and claims, which need %3.</source>
        <translation>Pod 级别对 %2 的请求为 %1，不足以覆盖其容器和申领所需的 %3。</translation>
    </message>
    <message>
        <source>The devices fit, but the pod selects nodes by label, and the node&apos;s labels are not known.</source>
        <translation>设备满足要求，但 Pod 按标签选择节点，而该节点的标签未知。</translation>
    </message>
    <message>
        <source>Device %1 is charged to the node by capacity %2, of which the claim consumes no share. The scheduler stops with an error.</source>
        <translation>设备 %1 按容量 %2 计入节点，而申领未消耗该容量的任何份额。调度器将报错中止。</translation>
    </message>
    <message>
        <source>Claim %1 provides %2, so a container must list it in resources.claims.</source>
        <translation>申领 %1 提供 %2，因此必须有容器在 resources.claims 中列出它。</translation>
    </message>
    <message>
        <source>The search ran out of steps before it found a solution or proved that there is none.</source>
        <translation>搜索在找到解或证明无解之前已用尽步数。</translation>
    </message>
    <message>
        <source>Pod group %1 does not exist in namespace %2.</source>
        <translation>命名空间 %2 中不存在 Pod 组 %1。</translation>
    </message>
    <message>
        <source>Entry %1 of spec.resourceClaims has neither resourceClaimName nor resourceClaimTemplateName.</source>
        <translation>spec.resourceClaims 的条目 %1 既没有 resourceClaimName，也没有 resourceClaimTemplateName。</translation>
    </message>
    <message>
        <source>Template %1 does not exist in namespace %2.</source>
        <translation>命名空间 %2 中不存在模板 %1。</translation>
    </message>
    <message>
        <source>Claim %1 does not exist in namespace %2.</source>
        <translation>命名空间 %2 中不存在申领 %1。</translation>
    </message>
    <message>
        <source>Claim %1 is being deleted, so no further pod can use it.</source>
        <translation>申领 %1 正在被删除，其他 Pod 无法再使用它。</translation>
    </message>
    <message>
        <source>Claim %1 was not created for this pod.</source>
        <translation>申领 %1 不是为此 Pod 创建的。</translation>
    </message>
    <message>
        <source>Request %1 asks for class %2, which does not exist.</source>
        <translation>请求 %1 所需的设备类 %2 不存在。</translation>
    </message>
    <message numerus="yes">
        <source>The scheduler ignores the pod until its scheduling gate(s) %1 (is|are) lifted.</source>
        <translation>
            <numerusform>在调度门控 %1 解除之前，调度器会忽略该 Pod。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pod sets nodeName %1 and so bypasses the scheduler, which alone allocates claims. Use a node selector.</source>
        <translation>Pod 将 nodeName 设为 %1，从而绕过了调度器，而只有调度器会为申领分配设备。请改用节点选择器。</translation>
    </message>
    <message>
        <source>Which pods a %1 makes is not modelled. Ask about one of its pods instead.</source>
        <translation>%1 会创建哪些 Pod 未被模拟。请改为查询它的某个 Pod。</translation>
    </message>
    <message>
        <source>Claim %1 already has %2 consumers, the most that a claim can have.</source>
        <translation>申领 %1 已有 %2 个使用者，达到上限。</translation>
    </message>
    <message>
        <source>Claim %1 provides CPU or memory to another pod, and such a claim cannot be shared.</source>
        <translation>申领 %1 正为另一个 Pod 提供 CPU 或内存，这类申领不能共享。</translation>
    </message>
    <message>
        <source>Pool %1 is incomplete: it has %2 of %3 slices.</source>
        <translation>资源池 %1 不完整：应有 %3 个切片，现有 %2 个。</translation>
    </message>
    <message>
        <source>Pool %1 is invalid: it lists device %2 twice.</source>
        <translation>资源池 %1 无效：重复列出了设备 %2。</translation>
    </message>
    <message>
        <source>Pool %1 is invalid: a counter set is declared twice, or a device consumes a counter that is not declared.</source>
        <translation>资源池 %1 无效：计数器集被重复声明，或有设备消耗了未声明的计数器。</translation>
    </message>
    <message>
        <source>Enough devices are free for claim %1, but no set of them has the same %2.</source>
        <translation>申领 %1 有足够的空闲设备，但凑不出 %2 相同的一组。</translation>
    </message>
    <message>
        <source>Enough devices are free for claim %1, but no set of them all differs in %2.</source>
        <translation>申领 %1 有足够的空闲设备，但凑不出 %2 各不相同的一组。</translation>
    </message>
    <message>
        <source>The node has no device of class %1.</source>
        <translation>节点没有设备类 %1 的设备。</translation>
    </message>
    <message numerus="yes">
        <source>The node has %n device(s) of class %1, and the selectors of request %2 match none.</source>
        <translation>
            <numerusform>节点有 %n 个设备类 %1 的设备，但都不匹配请求 %2 的选择器。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Request %1 needs %n share(s); the matching devices have room for %2.</source>
        <translation>
            <numerusform>请求 %1 需要 %n 个份额；匹配的设备只能容纳 %2 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Request %1 needs %n device(s); the node has only %2 matching.</source>
        <translation>
            <numerusform>请求 %1 需要 %n 个设备；节点上只有 %2 个匹配。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Request %1 needs %n device(s); the node has %2 matching, %3 of them tainted.</source>
        <translation>
            <numerusform>请求 %1 需要 %n 个设备；节点上有 %2 个匹配，其中 %3 个有污点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Request %1 needs %n device(s); the node has %2 matching, %3 of them held.</source>
        <translation>
            <numerusform>请求 %1 需要 %n 个设备；节点上有 %2 个匹配，其中 %3 个已被占用。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Request %1 needs %n device(s); the node has %2 unallocated, %3 of them overlapped by partitions in use.</source>
        <translation>
            <numerusform>请求 %1 需要 %n 个设备；节点上有 %2 个未分配，其中 %3 个与使用中的分区重叠。</numerusform>
        </translation>
    </message>
    <message>
        <source>No matching device can give the capacity that request %1 asks for, even when it is unused.</source>
        <translation>即使完全空闲，也没有匹配的设备能提供请求 %1 所需的容量。</translation>
    </message>
    <message numerus="yes">
        <source>Request %1 needs %n device(s); the node has %2 matching, %3 of them with too little capacity left.</source>
        <translation>
            <numerusform>请求 %1 需要 %n 个设备；节点上有 %2 个匹配，其中 %3 个剩余容量不足。</numerusform>
        </translation>
    </message>
    <message>
        <source>Together the requests need more matching devices than the node has.</source>
        <translation>各请求合计所需的匹配设备多于节点所拥有的。</translation>
    </message>
    <message>
        <source>Together the requests need more devices than are untainted.</source>
        <translation>各请求合计所需的设备多于无污点的设备。</translation>
    </message>
    <message>
        <source>Together the requests need more devices than are free.</source>
        <translation>各请求合计所需的设备多于空闲设备。</translation>
    </message>
    <message>
        <source>The free partitions overlap each other, so not enough of them can be made at once.</source>
        <translation>空闲分区相互重叠，无法同时创建足够的数量。</translation>
    </message>
    <message>
        <source>Together the requests need more capacity than is left.</source>
        <translation>各请求合计所需的容量多于剩余容量。</translation>
    </message>
    <message>
        <source>Claim %1 asks for %2 devices, and a claim can have %3 at most. The scheduler stops with an error.</source>
        <translation>申领 %1 请求 %2 个设备，而一个申领最多只能有 %3 个。调度器将报错中止。</translation>
    </message>
    <message>
        <source>When request %1 comes to it, the scheduler stops with an error, even if another node fits.</source>
        <translation>请求 %1 一旦遇到它，调度器就会报错中止，即使其他节点可以放置。</translation>
    </message>
    <message>
        <source>Request %1 asks for all devices, so the scheduler stops with an error, even if another node fits.</source>
        <translation>请求 %1 要求全部设备，因此调度器将报错中止，即使其他节点可以放置。</translation>
    </message>
    <message>
        <source>Request %1 asks for all devices, and %2 breaks a constraint of the claim. The scheduler stops with an error.</source>
        <translation>请求 %1 要求全部设备，而 %2 违反了申领的约束。调度器将报错中止。</translation>
    </message>
    <message>
        <source>A selector of class %1 fails on device %2: %3.</source>
        <translation>设备类 %1 的选择器在设备 %2 上求值出错：%3。</translation>
    </message>
    <message>
        <source>A selector of request %1 fails on device %2: %3.</source>
        <translation>请求 %1 的选择器在设备 %2 上求值出错：%3。</translation>
    </message>
    <message>
        <source>That is an error, not a mismatch: the scheduler stops, even if another node fits.</source>
        <translation>这是错误而非不匹配：调度器将中止，即使其他节点可以放置。</translation>
    </message>
    <message>
        <source>Gated</source>
        <translation>受门控</translation>
    </message>
    <message>
        <source>No such claim</source>
        <translation>申领不存在</translation>
    </message>
    <message>
        <source>No such template</source>
        <translation>模板不存在</translation>
    </message>
    <message>
        <source>Claim not created</source>
        <translation>申领未创建</translation>
    </message>
    <message>
        <source>Being deleted</source>
        <translation>正在删除</translation>
    </message>
    <message>
        <source>Waiting for a pod</source>
        <translation>等待 Pod</translation>
    </message>
    <message>
        <source>Too many users</source>
        <translation>使用者过多</translation>
    </message>
    <message>
        <source>Allocated elsewhere</source>
        <translation>已在别处分配</translation>
    </message>
    <message>
        <source>No such class</source>
        <translation>设备类不存在</translation>
    </message>
    <message>
        <source>No devices</source>
        <translation>没有设备</translation>
    </message>
    <message>
        <source>Driver down</source>
        <translation>驱动未运行</translation>
    </message>
    <message>
        <source>Selector fails</source>
        <translation>选择器出错</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配</translation>
    </message>
    <message>
        <source>Too few</source>
        <translation>数量不足</translation>
    </message>
    <message>
        <source>Device tainted</source>
        <translation>设备有污点</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Partitions overlap</source>
        <translation>分区重叠</translation>
    </message>
    <message>
        <source>No capacity</source>
        <translation>容量不足</translation>
    </message>
    <message>
        <source>Constraint fails</source>
        <translation>约束不满足</translation>
    </message>
    <message>
        <source>Cordoned</source>
        <translation>已封锁</translation>
    </message>
    <message>
        <source>Node tainted</source>
        <translation>节点有污点</translation>
    </message>
    <message>
        <source>Not selected</source>
        <translation>未被选中</translation>
    </message>
    <message>
        <source>No room</source>
        <translation>资源不足</translation>
    </message>
    <message>
        <source>Binding</source>
        <translation>绑定中</translation>
    </message>
    <message>
        <source>Scheduler refuses</source>
        <translation>调度器拒绝</translation>
    </message>
    <message>
        <source>Not prepared</source>
        <translation>未准备好</translation>
    </message>
    <message>
        <source>Not visible</source>
        <translation>不可见</translation>
    </message>
    <message>
        <source>Not modelled</source>
        <translation>未模拟</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>未能判定</translation>
    </message>
    <message>
        <source>References</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>设备类</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>已发布</translation>
    </message>
    <message>
        <source>Allocation</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>Any stage</source>
        <translation>任意阶段</translation>
    </message>
    <message numerus="yes">
        <source>Counting stopped after %n replica(s).</source>
        <translation>
            <numerusform>计数在 %n 个副本后停止。</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim %1 has devices where the pod cannot go and no pod uses them, so the scheduler will release them and allocate it again.</source>
        <translation>申领 %1 的设备位于该 Pod 无法前往之处，且没有 Pod 使用，因此调度器将释放这些设备并重新分配。</translation>
    </message>
    <message>
        <source>Pod %1 has a tainted device through an extended resource. Kubernetes overlooks such pods, so it may not be evicted.</source>
        <translation>Pod %1 通过扩展资源占用了有污点的设备。Kubernetes 会漏掉这类 Pod，因此它可能不会被驱逐。</translation>
    </message>
    <message>
        <source>Not all pods can be read, so more may be evicted than are shown.</source>
        <translation>部分 Pod 无法读取，被驱逐的可能多于所示。</translation>
    </message>
    <message>
        <source>This cluster is not known to have device taint rules on. The answer assumes that it has.</source>
        <translation>无法确认此集群已启用设备污点规则。结果假定其已启用。</translation>
    </message>
    <message>
        <source>is</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 等于 %2</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>不等于</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 不等于 %2</translation>
    </message>
    <message>
        <source>is one of</source>
        <translation>属于</translation>
    </message>
    <message>
        <source>%1 is one of %2</source>
        <translation>%1 属于 %2</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>至少为</translation>
    </message>
    <message>
        <source>%1 at least %2</source>
        <translation>%1 至少为 %2</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>至多为</translation>
    </message>
    <message>
        <source>%1 at most %2</source>
        <translation>%1 至多为 %2</translation>
    </message>
    <message>
        <source>more than</source>
        <translation>大于</translation>
    </message>
    <message>
        <source>%1 more than %2</source>
        <translation>%1 大于 %2</translation>
    </message>
    <message>
        <source>less than</source>
        <translation>小于</translation>
    </message>
    <message>
        <source>%1 less than %2</source>
        <translation>%1 小于 %2</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>%1 contains %2</source>
        <translation>%1 包含 %2</translation>
    </message>
    <message>
        <source>starts with</source>
        <translation>开头为</translation>
    </message>
    <message>
        <source>%1 starts with %2</source>
        <translation>%1 开头为 %2</translation>
    </message>
    <message>
        <source>ends with</source>
        <translation>结尾为</translation>
    </message>
    <message>
        <source>%1 ends with %2</source>
        <translation>%1 结尾为 %2</translation>
    </message>
    <message>
        <source>matches</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>%1 matches %2</source>
        <translation>%1 匹配 %2</translation>
    </message>
    <message>
        <source>includes</source>
        <translation>含有元素</translation>
    </message>
    <message>
        <source>%1 includes %2</source>
        <translation>%1 含有元素 %2</translation>
    </message>
    <message>
        <source>exists</source>
        <translation>存在</translation>
    </message>
    <message>
        <source>%1 exists</source>
        <translation>%1 存在</translation>
    </message>
    <message>
        <source>is absent</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>%1 is absent</source>
        <translation>%1 不存在</translation>
    </message>
    <message>
        <source>No pod of %1 was found, so why it is not ready is not known.</source>
        <translation>未找到 %1 的 Pod，因此无法得知它未就绪的原因。</translation>
    </message>
    <message>
        <source>This release&apos;s scheduler cannot turn back from a request for all devices, and may refuse what fits.</source>
        <translation>此版本的调度器无法从请求全部设备的选择中回溯，可能拒绝本可放置的请求。</translation>
    </message>
    <message>
        <source>The file lacks pods, so more may be stuck than are shown.</source>
        <translation>文件缺少部分 Pod，因此受阻的可能多于所显示的数量。</translation>
    </message>
    <message numerus="yes">
        <source>Request %1 needs %n device(s), and no node has a matching one free.</source>
        <translation>
            <numerusform>请求 %1 需要 %n 个设备，但没有节点有匹配的空闲设备。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Request %1 needs %n device(s) on one node; the most that is free on any node is %2.</source>
        <translation>
            <numerusform>请求 %1 需要同一节点上的 %n 个设备；单个节点最多只有 %2 个空闲。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Devices on node %2 are held by %3.</source>
        <translation>%1节点 %2 上的占用者为 %3。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>The DaemonSet would have no pod: there is no node that it selects and whose taints it tolerates.</source>
        <translation>该 DaemonSet 不会有任何 Pod：没有既被它选中、污点又被它容忍的节点。</translation>
    </message>
    <message>
        <source>The file lacks some %1, so what looks free is an upper bound. They are listed by %2.</source>
        <translation>文件缺少部分 %1，因此显示的空闲量只是上限。可用 %2 列出它们。</translation>
    </message>
    <message>
        <source>The answer depends on %1 that the file may lack. They are listed by %2.</source>
        <translation>结果取决于文件中可能缺少的 %1。可用 %2 列出它们。</translation>
    </message>
    <message>
        <source>Pod %1 on node %2 has claim %3, which the file lacks, so what looks free there is an upper bound.</source>
        <translation>节点 %2 上的 Pod %1 使用申领 %3，但文件中没有该申领，因此该节点显示的空闲量只是上限。</translation>
    </message>
    <message>
        <source>The file holds no %1 at all. If the cluster has some, add the output of %2.</source>
        <translation>文件中完全没有 %1。如果集群中有，请加入 %2 的输出。</translation>
    </message>
    <message>
        <source>No schedulable node can take it.</source>
        <translation>没有可调度的节点能容纳它。</translation>
    </message>
    <message>
        <source>The file lacks pods, so more may be evicted than are shown.</source>
        <translation>文件缺少部分 Pod，因此被驱逐的可能多于所显示的数量。</translation>
    </message>
    <message>
        <source>Make the anti-affinity on %1 preferred</source>
        <translation>将 %1 上的反亲和性改为首选</translation>
    </message>
    <message>
        <source>Make the pod affinity on %1 preferred</source>
        <translation>将 %1 上的 Pod 亲和性改为首选</translation>
    </message>
    <message>
        <source>Set nodeTaintsPolicy to Honor for %1</source>
        <translation>将 %1 的 nodeTaintsPolicy 设为 Honor</translation>
    </message>
    <message>
        <source>Raise maxSkew for %1 to %2</source>
        <translation>将 %1 的 maxSkew 提高到 %2</translation>
    </message>
    <message>
        <source>Spread over %1 with ScheduleAnyway</source>
        <translation>使用 ScheduleAnyway 在 %1 上分布</translation>
    </message>
    <message>
        <source>Wait for %1 to end</source>
        <translation>等待 %1 结束</translation>
    </message>
    <message>
        <source>Drop the host ports</source>
        <translation>去掉主机端口</translation>
    </message>
    <message>
        <source>No pod that the pod&apos;s affinity selects runs in %1=%2.</source>
        <translation>%1=%2 中没有运行该 Pod 的亲和性所选中的 Pod。</translation>
    </message>
    <message>
        <source>The node has no label %1, by which the pod&apos;s affinity goes.</source>
        <translation>该节点没有标签 %1，而 Pod 的亲和性依据此标签。</translation>
    </message>
    <message>
        <source>The pod&apos;s anti-affinity keeps it out of %1=%2, where pod %3 runs.</source>
        <translation>该 Pod 的反亲和性使它无法进入 %1=%2，那里运行着 Pod %3。</translation>
    </message>
    <message>
        <source>The anti-affinity of pod %3 keeps this pod out of %1=%2.</source>
        <translation>Pod %3 的反亲和性使此 Pod 无法进入 %1=%2。</translation>
    </message>
    <message>
        <source>Anti-affinity keeps the pod out of %1=%2, where another pod goes first.</source>
        <translation>反亲和性使该 Pod 无法进入 %1=%2，另一个 Pod 会先到那里。</translation>
    </message>
    <message>
        <source>Host port %1/%2 is taken by another replica.</source>
        <translation>主机端口 %1/%2 已被另一个副本占用。</translation>
    </message>
    <message>
        <source>Host port %1/%2 is taken by pod %3.</source>
        <translation>主机端口 %1/%2 已被 Pod %3 占用。</translation>
    </message>
    <message>
        <source>The node can attach %1 volumes of %2 and has %3; the pod needs %4 more.</source>
        <translation>该节点可挂接 %1 个 %2 的卷，已有 %3 个；该 Pod 还需要 %4 个。</translation>
    </message>
    <message>
        <source>The node has no label %1, over which the pod is spread.</source>
        <translation>该节点没有标签 %1，而 Pod 按此标签分布。</translation>
    </message>
    <message>
        <source>The pod wants %1 domains of %2 and there are %3, so each takes no more than maxSkew, %4.</source>
        <translation>该 Pod 需要 %1 个 %2 拓扑域，而只有 %3 个，因此每个域最多容纳 maxSkew 个，即 %4 个。</translation>
    </message>
    <message>
        <source>%1=%2 would have %3 of the pods that are spread and the emptiest domain has %4, but maxSkew is %5.</source>
        <translation>%1=%2 将有 %3 个被分布的 Pod，而最空的拓扑域有 %4 个，但 maxSkew 为 %5。</translation>
    </message>
    <message>
        <source>Volume claim %1 waits for the scheduler to choose a node, and the pod bypasses it with nodeName.</source>
        <translation>卷申领 %1 在等待调度器选择节点，而该 Pod 用 nodeName 绕过了调度器。</translation>
    </message>
    <message>
        <source>Volume claim %1 asks for storage class %2, which does not exist.</source>
        <translation>卷申领 %1 请求的存储类 %2 不存在。</translation>
    </message>
    <message>
        <source>Volume claim %1 is not bound: no free volume suits it, and no storage class makes one.</source>
        <translation>卷申领 %1 未绑定：没有合适的空闲卷，也没有存储类会创建卷。</translation>
    </message>
    <message>
        <source>Volume claim %1 is not bound: %2 has not made its volume.</source>
        <translation>卷申领 %1 未绑定：%2 尚未创建其卷。</translation>
    </message>
    <message>
        <source>Storage class %1 makes the volume of claim %2 before the pod has a node, in a zone of its own choosing.</source>
        <translation>存储类 %1 会在 Pod 获得节点之前，在它自己选择的可用区中创建申领 %2 的卷。</translation>
    </message>
    <message>
        <source>The volume of claim %1 cannot be reached from the node.</source>
        <translation>从该节点无法访问申领 %1 的卷。</translation>
    </message>
    <message>
        <source>The volume of claim %1 is being made for node %2.</source>
        <translation>正在为节点 %2 创建申领 %1 的卷。</translation>
    </message>
    <message>
        <source>Volume claim %1 is ReadWriteOncePod, and another pod has it.</source>
        <translation>卷申领 %1 是 ReadWriteOncePod，已被另一个 Pod 使用。</translation>
    </message>
    <message>
        <source>Pod %1 has the same disk on the node.</source>
        <translation>Pod %1 在该节点上使用同一块磁盘。</translation>
    </message>
    <message>
        <source>The volume of claim %1 is in %2=%3, and the node is not.</source>
        <translation>申领 %1 的卷位于 %2=%3，而该节点不在那里。</translation>
    </message>
    <message>
        <source>Entries %1 and %2 both name claim %3, which the scheduler then fails to allocate. Name it once, and let both containers use that entry.</source>
        <translation>条目 %1 和 %2 都指向申领 %3，调度器因此无法完成分配。请只写一次，并让两个容器都使用该条目。</translation>
    </message>
    <message>
        <source>Persistent volume %1 does not exist.</source>
        <translation>持久卷 %1 不存在。</translation>
    </message>
    <message>
        <source>Volume claim %1 does not exist in namespace %2.</source>
        <translation>命名空间 %2 中不存在卷申领 %1。</translation>
    </message>
    <message>
        <source>Volume claim %1 is being deleted.</source>
        <translation>卷申领 %1 正在删除。</translation>
    </message>
    <message>
        <source>Volume claim %1 has lost its volume.</source>
        <translation>卷申领 %1 已丢失其卷。</translation>
    </message>
    <message>
        <source>Volume claim %1 has the name that an ephemeral volume needs, and was not made for this pod.</source>
        <translation>卷申领 %1 占用了临时卷所需的名称，但它不是为此 Pod 创建的。</translation>
    </message>
    <message>
        <source>Volume claim %1 names volume %2, which belongs to another claim.</source>
        <translation>卷申领 %1 指定的卷 %2 属于另一个申领。</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>Over quota</source>
        <translation>超出配额</translation>
    </message>
    <message>
        <source>Rollout hangs</source>
        <translation>滚动更新卡住</translation>
    </message>
    <message>
        <source>No such volume</source>
        <translation>卷不存在</translation>
    </message>
    <message>
        <source>Volume out of reach</source>
        <translation>卷不可用</translation>
    </message>
    <message>
        <source>Port taken</source>
        <translation>端口被占用</translation>
    </message>
    <message>
        <source>Pod affinity</source>
        <translation>Pod 亲和性</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Others first</source>
        <translation>其他 Pod 优先</translation>
    </message>
    <message>
        <source>Depends on placement</source>
        <translation>取决于放置位置</translation>
    </message>
    <message>
        <source>Admission</source>
        <translation>准入</translation>
    </message>
    <message>
        <source>The answer depends on the nodes&apos; label %1, and the file holds no nodes.</source>
        <translation>答案取决于节点的标签 %1，而文件中没有节点。</translation>
    </message>
    <message>
        <source>No free volume for claim %1 is within the node&apos;s reach, and none is made for it.</source>
        <translation>该节点访问不到可供申领 %1 使用的空闲卷，也不会为它创建卷。</translation>
    </message>
    <message>
        <source>Storage class %1 makes no volume for claim %2 where the node is.</source>
        <translation>存储类 %1 不会在该节点所在位置为申领 %2 创建卷。</translation>
    </message>
    <message>
        <source>Storage class %1 has no %2 left for claim %3 where the node is.</source>
        <translation>存储类 %1 在该节点所在位置已没有 %2 可供申领 %3 使用。</translation>
    </message>
    <message>
        <source>Volume claim %1 is ReadWriteOnce and has several pods. The scheduler does not keep them on one node, and those on a second cannot start.</source>
        <translation>卷申领 %1 是 ReadWriteOnce，却有多个 Pod。调度器不会让它们留在同一节点，位于第二个节点上的 Pod 无法启动。</translation>
    </message>
    <message>
        <source>its request for %1 is %2, and its limit becomes %3.</source>
        <translation>它对 %1 的请求是 %2，而限制会变为 %3。</translation>
    </message>
    <message>
        <source>it must ask for at least %1 of %2.</source>
        <translation>必须为 %2 至少请求 %1。</translation>
    </message>
    <message>
        <source>it must have a limit of at most %1 for %2.</source>
        <translation>必须为 %2 设置不超过 %1 的限制。</translation>
    </message>
    <message>
        <source>it must have a limit for %1 of at most %2 times its request.</source>
        <translation>%1 的限制最多只能是请求的 %2 倍。</translation>
    </message>
    <message>
        <source>LimitRange %1 refuses %2: %3</source>
        <translation>LimitRange %1 拒绝%2：%3</translation>
    </message>
    <message>
        <source>volume claim %1</source>
        <translation>卷申领 %1</translation>
    </message>
    <message>
        <source>the pod</source>
        <translation>该 Pod</translation>
    </message>
    <message>
        <source>container %1</source>
        <translation>容器 %1</translation>
    </message>
    <message>
        <source>Namespace %1 is being deleted, and takes nothing new.</source>
        <translation>命名空间 %1 正在删除，不再接受新对象。</translation>
    </message>
    <message>
        <source>Namespace %1 does not exist.</source>
        <translation>命名空间 %1 不存在。</translation>
    </message>
    <message>
        <source>Namespace %1 enforces the Pod Security level %2, which the pod breaks in %3.</source>
        <translation>命名空间 %1 强制执行 Pod 安全级别 %2，该 Pod 在 %3 上违反了它。</translation>
    </message>
    <message>
        <source>The pod names PriorityClass %1, which does not exist.</source>
        <translation>该 Pod 指定的 PriorityClass %1 不存在。</translation>
    </message>
    <message>
        <source>The pod sets a priority or a preemption policy other than its class&apos;s. Name a PriorityClass, and leave both out.</source>
        <translation>该 Pod 设置的优先级或抢占策略与其类不同。请指定一个 PriorityClass，并省略这两项。</translation>
    </message>
    <message>
        <source>Quota %1 allows %2 of %3, of which %4 would be in use, and this needs %5 more.</source>
        <translation>配额 %1 允许 %3 为 %2，其中 %4 将被占用，而这还需要 %5。</translation>
    </message>
    <message>
        <source>Quota %1 counts %2, so container %3 must set it.</source>
        <translation>配额 %1 会统计 %2，因此容器 %3 必须设置它。</translation>
    </message>
    <message>
        <source>The pod names RuntimeClass %1, which does not exist.</source>
        <translation>该 Pod 指定的 RuntimeClass %1 不存在。</translation>
    </message>
    <message>
        <source>The pod sets an overhead other than that of RuntimeClass %1.</source>
        <translation>该 Pod 设置的开销与 RuntimeClass %1 的不同。</translation>
    </message>
    <message>
        <source>The pod selects nodes with %1=%2, and RuntimeClass %3 those with %1=%4.</source>
        <translation>该 Pod 选择 %1=%2 的节点，而 RuntimeClass %3 选择 %1=%4 的节点。</translation>
    </message>
    <message>
        <source>%1 %2 exists, and its %3 cannot be changed. Delete it first, or choose another name.</source>
        <translation>%1 %2 已存在，其 %3 不可更改。请先删除它，或换一个名称。</translation>
    </message>
    <message>
        <source>There is room for it, but whether %1 %2 makes it again is not modelled.</source>
        <translation>有空间容纳它，但 %1 %2 是否会重新创建它未被建模。</translation>
    </message>
    <message>
        <source>There is room for it, but Job %1 cannot be seen, and may have no retry left.</source>
        <translation>有空间容纳它，但 Job %1 不可见，可能已没有重试次数。</translation>
    </message>
    <message>
        <source>Job %1 has no retry left for a pod that is evicted, and fails.</source>
        <translation>Job %1 已没有可用于被驱逐 Pod 的重试次数，将会失败。</translation>
    </message>
    <message>
        <source>Disruption budget %1 goes by the size of a workload that cannot be seen.</source>
        <translation>干扰预算 %1 取决于一个不可见的工作负载的规模。</translation>
    </message>
    <message>
        <source>kubectl refuses the drain without --force, since no controller manages %1.</source>
        <translation>不加 --force 时 kubectl 会拒绝腾空，因为没有控制器管理 %1。</translation>
    </message>
    <message>
        <source>kubectl refuses the drain without --delete-emptydir-data, and with it the emptyDir data of %1 is lost.</source>
        <translation>不加 --delete-emptydir-data 时 kubectl 会拒绝腾空；加上后，%1 的 emptyDir 数据会丢失。</translation>
    </message>
    <message>
        <source>The scheduler chooses by chance among equal nodes, so other pods may be evicted than these.</source>
        <translation>调度器在同等的节点中随机选择，因此被驱逐的可能是其他 Pod。</translation>
    </message>
    <message>
        <source>Between %1 and %2 of its pods fit, depending on which of several equal nodes the scheduler happens to choose.</source>
        <translation>可放置 %1 到 %2 个 Pod，取决于调度器在几个同等的节点中碰巧选择哪一个。</translation>
    </message>
    <message>
        <source>Whether there is room for it depends on which pods are scheduled first, and where.</source>
        <translation>是否有空间容纳它，取决于哪些 Pod 先被调度以及调度到哪里。</translation>
    </message>
    <message>
        <source>The rolling update of %1 hangs: a new pod needs what an old one holds, and no old one may go first.</source>
        <translation>%1 的滚动更新会卡住：新 Pod 需要旧 Pod 占用的资源，而旧 Pod 不能先退出。</translation>
    </message>
    <message>
        <source>Use the strategy Recreate, or raise maxUnavailable.</source>
        <translation>使用 Recreate 策略，或提高 maxUnavailable。</translation>
    </message>
    <message>
        <source>Whether pod %1 is placed first is not known: %2</source>
        <translation>不知道 Pod %1 是否会先被放置：%2</translation>
    </message>
    <message>
        <source>It would fit on node %1, but the room goes to what is ahead of it in the queue: %2.</source>
        <translation>它本可放在节点 %1 上，但空间会给队列中排在前面的：%2。</translation>
    </message>
    <message>
        <source>The server refuses it: %1</source>
        <translation>服务器拒绝：%1</translation>
    </message>
    <message>
        <source>StatefulSet %1 updates no pod while %2 is not ready. Delete that pod once the change is applied.</source>
        <translation>%2 未就绪时，StatefulSet %1 不会更新任何 Pod。请在应用更改后删除该 Pod。</translation>
    </message>
    <message>
        <source>StatefulSet %1 makes it again only once %2 is ready.</source>
        <translation>StatefulSet %1 要等 %2 就绪后才会重新创建它。</translation>
    </message>
    <message>
        <source>StatefulSet %1 cannot be seen, and may wait until %2 is ready.</source>
        <translation>看不到 StatefulSet %1，它可能会等到 %2 就绪。</translation>
    </message>
    <message>
        <source>Several replicas preempt at the same time, so more or other pods may be evicted than these.</source>
        <translation>多个副本同时抢占，因此被驱逐的 Pod 可能更多，或与这些不同。</translation>
    </message>
    <message>
        <source>On some node the scheduler tries so many arrangements of devices that it may time out or stall.</source>
        <translation>在某个节点上，调度器要尝试的设备排列太多，可能超时或卡住。</translation>
    </message>
    <message>
        <source>This release&apos;s scheduler mixes up a later alternative that asks for all devices with the first. It can refuse what fits, or allocate too few.</source>
        <translation>此版本的调度器会把请求全部设备的靠后备选项与第一个备选项混淆，可能拒绝本可容纳的请求，或分配过少的设备。</translation>
    </message>
    <message>
        <source>Claim %1 already has its devices, and the pod needs others. In 1.35.0 to 1.35.5, 1.36.0 and 1.36.1, the scheduler fails on such a pod when several nodes can take it.</source>
        <translation>申领 %1 已有设备，而 Pod 还需要其他设备。在 1.35.0 至 1.35.5、1.36.0 和 1.36.1 中，若有多个节点能容纳这样的 Pod，调度器就会出错。</translation>
    </message>
    <message>
        <source>That is known defect %1. Only some patch releases of %2 have it, and this cluster&apos;s is not known.</source>
        <translation>这是已知缺陷 %1。只有 %2 的部分补丁版本存在该缺陷，而此集群的补丁版本未知。</translation>
    </message>
    <message>
        <source>That is known defect %1 of Kubernetes %2.</source>
        <translation>这是 Kubernetes %2 的已知缺陷 %1。</translation>
    </message>
    <message>
        <source>Scheduler defect</source>
        <translation>调度器缺陷</translation>
    </message>
    <message>
        <source>The snapshot left out parts of the template of %1, so whether this changes it is not known.</source>
        <translation>快照省略了 %1 的模板的部分内容，因此无法得知这是否会更改它。</translation>
    </message>
    <message>
        <source>Partly placed</source>
        <translation>部分放置</translation>
    </message>
    <message>
        <source>Only %1 of the %2 pods of %3 %4 have a node, and they hold devices while the others wait.</source>
        <translation>%3 %4 的 %2 个 Pod 中只有 %1 个有节点，它们占用着设备，而其余的仍在等待。</translation>
    </message>
    <message>
        <source>If its pods work together, those devices are idle. A gang or a queue starts all of them or none.</source>
        <translation>如果这些 Pod 需要协同工作，这些设备就处于闲置状态。使用 Gang 或队列可以让它们全部启动或都不启动。</translation>
    </message>
    <message>
        <source>Pod group %1 is placed together with the others of %2, which is not modelled.</source>
        <translation>Pod 组 %1 与 %2 的其他组一起放置，这一点未建模。</translation>
    </message>
    <message>
        <source>Pod group %1 stays within %2=%3; the node has %2=%4.</source>
        <translation>Pod 组 %1 须位于 %2=%3 之内；该节点为 %2=%4。</translation>
    </message>
    <message>
        <source>Pod group %1 stays within one %2; the node has no such label.</source>
        <translation>Pod 组 %1 须位于同一个 %2 之内；该节点没有此标签。</translation>
    </message>
    <message>
        <source>The pod must have the priority of its pod group %1. Give both the same priority class.</source>
        <translation>Pod 的优先级必须与其 Pod 组 %1 相同。请为两者指定同一个优先级类。</translation>
    </message>
    <message>
        <source>Gang incomplete</source>
        <translation>Gang 不完整</translation>
    </message>
    <message>
        <source>Pod group %1 starts only with %2 pods, and has %3.</source>
        <translation>Pod 组 %1 需要 %2 个 Pod 才能启动，目前只有 %3 个。</translation>
    </message>
    <message>
        <source>Pod group %1 starts only with %2 pods within one %3. The best, %4, has room for %5.</source>
        <translation>Pod 组 %1 需要 %2 个 Pod 位于同一个 %3 内才能启动。最合适的 %4 只能容纳 %5 个。</translation>
    </message>
    <message>
        <source>Pod group %1 starts only with %2 pods, and there is room for %3.</source>
        <translation>Pod 组 %1 需要 %2 个 Pod 才能启动，目前只能容纳 %3 个。</translation>
    </message>
    <message>
        <source>Set maxSurge to 0, and maxUnavailable to 1 or more.</source>
        <translation>将 maxSurge 设为 0，并将 maxUnavailable 设为 1 或更大。</translation>
    </message>
    <message>
        <source>Evicted pods are made again in no fixed order, so more or other pods may be preempted than these.</source>
        <translation>被驱逐的 Pod 重建顺序不固定，因此被抢占的 Pod 可能更多或与这些不同。</translation>
    </message>
    <message>
        <source>A node is overdue. At %1, %2 said: %3</source>
        <translation>节点已逾期未到。%2 在 %1 表示：%3</translation>
    </message>
    <message>
        <source>A node is on its way. %1 says: %2</source>
        <translation>有节点正在加入。%1 表示：%2</translation>
    </message>
    <message>
        <source>No node is on its way. %1 says: %2</source>
        <translation>没有节点正在加入。%1 表示：%2</translation>
    </message>
    <message>
        <source>It has not said why yet.</source>
        <translation>它尚未说明原因。</translation>
    </message>
    <message>
        <source>Its reason is %1: %2</source>
        <translation>原因是 %1：%2</translation>
    </message>
    <message>
        <source>%1 has pod group %2 in queue %3.</source>
        <translation>%1 将 Pod 组 %2 放在队列 %3 中。</translation>
    </message>
    <message>
        <source>Its Workload %1 is deactivated, until spec.active is set again.</source>
        <translation>其 Workload %1 已停用，直到重新设置 spec.active。</translation>
    </message>
    <message>
        <source>It has its quota, and is not admitted yet.</source>
        <translation>它已获得配额，但尚未准入。</translation>
    </message>
    <message>
        <source>It has its quota, and waits for these admission checks: %1.</source>
        <translation>它已获得配额，正在等待这些准入检查：%1。</translation>
    </message>
    <message>
        <source>It was evicted, and is queued again at %1.</source>
        <translation>它已被驱逐，将于 %1 重新排队。</translation>
    </message>
    <message>
        <source>Ahead of it: %1.</source>
        <translation>排在它前面的有：%1。</translation>
    </message>
    <message>
        <source>Kueue keeps it gated in queue %1.</source>
        <translation>Kueue 用门控将它留在队列 %1 中。</translation>
    </message>
    <message>
        <source>Kueue keeps it suspended in queue %1.</source>
        <translation>Kueue 使它在队列 %1 中保持挂起。</translation>
    </message>
    <message>
        <source>Kueue keeps it gated in queue %1, at position %2 of %3.</source>
        <translation>Kueue 用门控将它留在队列 %1 中，排第 %2 位，共 %3 位。</translation>
    </message>
    <message>
        <source>Kueue keeps it suspended in queue %1, at position %2 of %3.</source>
        <translation>Kueue 使它在队列 %1 中保持挂起，排第 %2 位，共 %3 位。</translation>
    </message>
    <message>
        <source>It has no Workload. Kueue may not be running, or may not be set up for this kind.</source>
        <translation>它没有 Workload。Kueue 可能未运行，或未针对此类别启用。</translation>
    </message>
    <message>
        <source>Kueue says: %1</source>
        <translation>Kueue 表示：%1</translation>
    </message>
    <message>
        <source>Kueue has not said why yet.</source>
        <translation>Kueue 尚未说明原因。</translation>
    </message>
    <message>
        <source>Its position is not known, since cluster queue %1 orders by past usage.</source>
        <translation>其位置未知，因为集群队列 %1 按历史用量排序。</translation>
    </message>
    <message>
        <source>Its position is not known, since not all that waits in cluster queue %1 can be seen.</source>
        <translation>其位置未知，因为看不到集群队列 %1 中的全部等待项。</translation>
    </message>
    <message>
        <source>Kueue lifts its own gates when it admits the pod.</source>
        <translation>Kueue 准入该 Pod 时会自行解除其门控。</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Kueue counts %1 as another resource, by a rule in its configuration.</source>
        <translation>Kueue 按其配置中的规则将 %1 计为另一种资源。</translation>
    </message>
    <message>
        <source>Kueue cannot count the devices of %1. It takes only claims that are made from a template and ask for a fixed number.</source>
        <translation>Kueue 无法统计 %1 的设备。它只接受由模板生成且请求固定数量的申领。</translation>
    </message>
    <message>
        <source>Whether Kueue takes the claim %1 depends on its configuration.</source>
        <translation>Kueue 是否接受申领 %1 取决于其配置。</translation>
    </message>
    <message>
        <source>Which quota the devices of class %1 count against is in Kueue&apos;s configuration, and no Workload shows it.</source>
        <translation>设备类 %1 的设备计入哪项配额由 Kueue 的配置决定，且没有任何 Workload 能表明这一点。</translation>
    </message>
    <message>
        <source>Its pods do not tolerate the taint %1 of flavor %2.</source>
        <translation>其 Pod 不容忍规格 %2 的污点 %1。</translation>
    </message>
    <message>
        <source>Its pods select other nodes than those of flavor %1.</source>
        <translation>其 Pod 选择的不是规格 %1 的节点。</translation>
    </message>
    <message>
        <source>Cluster queue %1 has no quota for %2.</source>
        <translation>集群队列 %1 没有 %2 的配额。</translation>
    </message>
    <message>
        <source>Queue %1 has no quota for the new pods beside the old, and who gets what those give back is not modelled.</source>
        <translation>队列 %1 的配额不足以同时容纳新旧 Pod，而旧 Pod 归还的配额归谁未建模。</translation>
    </message>
    <message>
        <source>Kueue admits the pods of a group together, which is not modelled.</source>
        <translation>Kueue 会一并准入同组的 Pod，这一点未建模。</translation>
    </message>
    <message>
        <source>Its workload priority class %1 does not exist.</source>
        <translation>其工作负载优先级类 %1 不存在。</translation>
    </message>
    <message>
        <source>The quotas of cluster queue %1 are overridden by status.effectiveQuotas, which is not modelled.</source>
        <translation>集群队列 %1 的配额被 status.effectiveQuotas 覆盖，这一点未建模。</translation>
    </message>
    <message>
        <source>Cluster queue %1 orders by past usage, which is not modelled.</source>
        <translation>集群队列 %1 按历史用量排序，这一点未建模。</translation>
    </message>
    <message>
        <source>Kueue would also admit %1, whose pods may take the room.</source>
        <translation>Kueue 还会准入 %1，其 Pod 可能占去空间。</translation>
    </message>
    <message>
        <source>Kueue would admit it now from queue %1, on borrowed quota of flavor %2. It does not check that the pods fit those nodes.</source>
        <translation>Kueue 现在会从队列 %1 准入它，使用借来的规格 %2 配额。Kueue 不检查 Pod 能否放入这些节点。</translation>
    </message>
    <message>
        <source>Kueue would admit it now from queue %1, on quota of flavor %2. It does not check that the pods fit those nodes.</source>
        <translation>Kueue 现在会从队列 %1 准入它，使用规格 %2 的配额。Kueue 不检查 Pod 能否放入这些节点。</translation>
    </message>
    <message>
        <source>Kueue places the pods of flavor %1 by topology %2, which is not modelled.</source>
        <translation>Kueue 按拓扑 %2 放置规格 %1 的 Pod，这一点未建模。</translation>
    </message>
    <message>
        <source>Queue %1 has the quota. What its admission check %2 then does is not modelled.</source>
        <translation>队列 %1 有足够配额。其准入检查 %2 随后的行为未建模。</translation>
    </message>
    <message>
        <source>Queue %1 lacks the quota, but Kueue may preempt other workloads for it, which is not modelled.</source>
        <translation>队列 %1 配额不足，但 Kueue 可能为它抢占其他工作负载，这一点未建模。</translation>
    </message>
    <message>
        <source>Kueue would keep it in queue %1, at position %2.</source>
        <translation>Kueue 会让它留在队列 %1 中，排第 %2 位。</translation>
    </message>
    <message>
        <source>Kueue would keep it in queue %1.</source>
        <translation>Kueue 会让它留在队列 %1 中。</translation>
    </message>
    <message>
        <source>Cluster queue %1 is stopped.</source>
        <translation>集群队列 %1 已停止。</translation>
    </message>
    <message>
        <source>The cohorts above cluster queue %1 are each other&apos;s parents.</source>
        <translation>集群队列 %1 之上的队列组互为父级。</translation>
    </message>
    <message>
        <source>Cluster queue %1 is inactive: its flavor %2 does not exist.</source>
        <translation>集群队列 %1 未激活：其规格 %2 不存在。</translation>
    </message>
    <message>
        <source>Cluster queue %1 is inactive: %2</source>
        <translation>集群队列 %1 未激活：%2</translation>
    </message>
    <message>
        <source>%1 has %2 of it, through cluster queue %3.</source>
        <translation>%1 通过集群队列 %3 占用了其中的 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%n more workload(s) (has|have) the rest.</source>
        <translation>
            <numerusform>其余部分由另外 %n 个工作负载占用。</numerusform>
        </translation>
    </message>
    <message>
        <source>The workloads that have it cannot be seen.</source>
        <translation>看不到占用它的工作负载。</translation>
    </message>
    <message>
        <source>Namespace %1 has no such queue.</source>
        <translation>命名空间 %1 中没有该队列。</translation>
    </message>
    <message>
        <source>Its queues are: %1.</source>
        <translation>其队列有：%1。</translation>
    </message>
    <message>
        <source>That queue is stopped.</source>
        <translation>该队列已停止。</translation>
    </message>
    <message>
        <source>Its cluster queue %1 does not exist.</source>
        <translation>其集群队列 %1 不存在。</translation>
    </message>
    <message>
        <source>Cluster queue %1 does not select namespace %2.</source>
        <translation>集群队列 %1 未选中命名空间 %2。</translation>
    </message>
    <message>
        <source>It needs %1 %2 in flavor %3, and cluster queue %4 can never get more than %5.</source>
        <translation>它需要规格 %3 的 %1 %2，而集群队列 %4 最多只能得到 %5。</translation>
    </message>
    <message>
        <source>It needs %1 %2 in flavor %3, and cluster queue %4 has %5 of %6 left.</source>
        <translation>它需要规格 %3 的 %1 %2，而集群队列 %4 的 %6 中只剩 %5。</translation>
    </message>
    <message>
        <source>These amounts include what it may borrow in cohort %1.</source>
        <translation>这些数量包含它可在队列组 %1 中借用的部分。</translation>
    </message>
    <message>
        <source>Cluster queue %1 is StrictFIFO, so nothing passes %2, which is first.</source>
        <translation>集群队列 %1 采用 StrictFIFO，因此谁都不能越过排在首位的 %2。</translation>
    </message>
    <message>
        <source>%1 can never be admitted, and blocks the queue until it is changed or deleted.</source>
        <translation>%1 永远无法获准入，在被修改或删除之前会一直阻塞队列。</translation>
    </message>
    <message>
        <source>Waiting can help.</source>
        <translation>等待可能有用。</translation>
    </message>
    <message>
        <source>Waiting alone cannot help.</source>
        <translation>仅靠等待无济于事。</translation>
    </message>
    <message>
        <source>Evict pod %1</source>
        <translation>驱逐 Pod %1</translation>
    </message>
    <message>
        <source>A node serves one domain at a time, and %1 is labelled for %2.</source>
        <translation>一个节点同时只服务一个计算域，而 %1 带有 %2 的标签。</translation>
    </message>
    <message>
        <source>The pod waits for compute domain %1, which is not ready on node %2.</source>
        <translation>Pod 正在等待计算域 %1，它在节点 %2 上尚未就绪。</translation>
    </message>
    <message>
        <source>The pod waits for compute domain %1, which node %2 has not joined.</source>
        <translation>Pod 正在等待计算域 %1，而节点 %2 尚未加入它。</translation>
    </message>
    <message>
        <source>The domain&apos;s daemon there is pod %1 (%2). Its log may say why.</source>
        <translation>计算域在该节点上的守护进程是 Pod %1（%2）。其日志可能说明原因。</translation>
    </message>
    <message>
        <source>The domain&apos;s daemon has no pod on that node.</source>
        <translation>计算域的守护进程在该节点上没有 Pod。</translation>
    </message>
    <message>
        <source>The pod waits for compute domain %1, which has %2 of %3 nodes ready.</source>
        <translation>Pod 正在等待计算域 %1，其 %3 个节点中有 %2 个就绪。</translation>
    </message>
    <message>
        <source>Not ready: %1.</source>
        <translation>未就绪：%1。</translation>
    </message>
    <message>
        <source>which pods a topology spread with an empty selector counts</source>
        <translation>选择器为空的拓扑分布统计哪些 Pod</translation>
    </message>
    <message>
        <source>Compute domain %1 should make it. Check that the controller of NVIDIA&apos;s driver runs.</source>
        <translation>计算域 %1 应当创建它。请检查 NVIDIA 驱动的控制器是否在运行。</translation>
    </message>
    <message>
        <source>The devices for request %1 skip node operations, which needs the feature %2 on the cluster and among the node&apos;s declared features.</source>
        <translation>请求 %1 的设备会跳过节点操作，这要求集群启用特性 %2 且节点声明了该特性。</translation>
    </message>
    <message numerus="yes">
        <source>Request %1 needs %n device(s); the node has %2 unallocated, %3 of them in no compatibility group of the partitions in use.</source>
        <translation>
            <numerusform>请求 %1 需要 %n 个设备；节点有 %2 个未分配，其中 %3 个不在已用分区的任何兼容组中。</numerusform>
        </translation>
    </message>
    <message>
        <source>The free partitions overlap or have no compatibility group in common, so not enough of them can be made at once.</source>
        <translation>空闲分区相互重叠或没有共同的兼容组，因此无法同时创建足够的分区。</translation>
    </message>
    <message>
        <source>Request %1 cannot derive %2 for device %3: %4. The scheduler stops with an error.</source>
        <translation>请求 %1 无法为设备 %3 派生 %2：%4。调度器会报错停止。</translation>
    </message>
    <message>
        <source>A slice of driver %1 has the field %2, which Claimboard does not know.</source>
        <translation>驱动 %1 的某个切片含有 Claimboard 不认识的字段 %2。</translation>
    </message>
    <message>
        <source>A claim on devices of driver %1 has the field %2, which Claimboard does not know.</source>
        <translation>占用驱动 %1 设备的某个申领含有 Claimboard 不认识的字段 %2。</translation>
    </message>
    <message>
        <source>whether a capacity is found with and without its driver&apos;s domain</source>
        <translation>容量名带或不带驱动域名时能否匹配</translation>
    </message>
    <message>
        <source>what admin access takes of a device</source>
        <translation>管理员访问会占用设备的哪些部分</translation>
    </message>
    <message>
        <source>whether a device that still has shares can be taken whole</source>
        <translation>仍有份额的设备能否被整体分配</translation>
    </message>
    <message>
        <source>how devices are charged to a node&apos;s CPU and memory</source>
        <translation>设备如何计入节点的 CPU 和内存</translation>
    </message>
    <message>
        <source>Request %1 asks for a negative amount, or for one finer than a thousandth, which the scheduler may refuse with an error.</source>
        <translation>请求 %1 要求的数量为负或精度细于千分之一，调度器可能报错拒绝。</translation>
    </message>
    <message>
        <source>The size of a share depends on the feature %1, and the cluster does not show whether it is on.</source>
        <translation>份额的大小取决于特性 %1，而集群未显示它是否启用。</translation>
    </message>
    <message>
        <source>what a request for all devices does on an incomplete or invalid pool</source>
        <translation>请求全部设备时遇到不完整或无效资源池的行为</translation>
    </message>
    <message>
        <source>whether preemption frees devices</source>
        <translation>抢占能否释放设备</translation>
    </message>
    <message>
        <source>%1 %2 has the field %3, which Claimboard does not know.</source>
        <translation>%1 %2 含有 Claimboard 不认识的字段 %3。</translation>
    </message>
    <message>
        <source>Claim %1 skips node operations, and the node does not declare that it can.</source>
        <translation>申领 %1 会跳过节点操作，而该节点未声明支持。</translation>
    </message>
    <message>
        <source>Claimboard knows Kubernetes up to %1, and %2 may have changed this: %3.</source>
        <translation>Claimboard 了解的 Kubernetes 最高为 %1，而 %2 可能改变了这一点：%3。</translation>
    </message>
    <message>
        <source>whether a toleration without an effect prevents eviction</source>
        <translation>未指定效果的容忍度能否阻止驱逐</translation>
    </message>
    <message>
        <source>The devices for request %1 have %2 instead. A constraint compares only attributes of the very same name.</source>
        <translation>请求 %1 的设备带有的是 %2。约束只比较名称完全相同的属性。</translation>
    </message>
    <message>
        <source>It fits on node %1, yet scheduler %2 has not looked at it. Check that it is running.</source>
        <translation>它可放置在节点 %1 上，但调度器 %2 尚未处理它。请检查该调度器是否在运行。</translation>
    </message>
    <message numerus="yes">
        <source>This is pod %1, and %n more (is|are) stuck.</source>
        <translation>
            <numerusform>这是 Pod %1，另有 %n 个受阻。</numerusform>
        </translation>
    </message>
    <message>
        <source>Read the log of pod %1.</source>
        <translation>查看 Pod %1 的日志。</translation>
    </message>
    <message>
        <source>Pod %1: %2</source>
        <translation>Pod %1：%2</translation>
    </message>
    <message>
        <source>DaemonSet %1 has no pod on node %2, which lacks the labels that it selects: %3.</source>
        <translation>DaemonSet %1 在节点 %2 上没有 Pod，该节点缺少它所选择的标签：%3。</translation>
    </message>
    <message>
        <source>DaemonSet %1 has no pod, since no node has the labels that it selects: %2.</source>
        <translation>DaemonSet %1 没有 Pod，因为没有节点带有它所选择的标签：%2。</translation>
    </message>
    <message>
        <source>Pod %1 of DaemonSet %2 is not scheduled on node %3. %4</source>
        <translation>DaemonSet %2 的 Pod %1 未被调度到节点 %3。%4</translation>
    </message>
    <message>
        <source>DaemonSet %1 has no pod on node %2.</source>
        <translation>DaemonSet %1 在节点 %2 上没有 Pod。</translation>
    </message>
    <message>
        <source>DaemonSet %1 has no pod on node %2, whose taint %3 it does not tolerate.</source>
        <translation>DaemonSet %1 在节点 %2 上没有 Pod，因为它不容忍该节点的污点 %3。</translation>
    </message>
    <message>
        <source>Pod %1 on node %2 is %3.</source>
        <translation>节点 %2 上的 Pod %1 处于 %3。</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>%1 The kubelet says: %2</source>
        <translation>%1 kubelet 报告：%2</translation>
    </message>
    <message>
        <source>Read the log of the previous run of container %1 in pod %2.</source>
        <translation>查看 Pod %2 中容器 %1 上一次运行的日志。</translation>
    </message>
    <message>
        <source>Read the log of container %1 in pod %2.</source>
        <translation>查看 Pod %2 中容器 %1 的日志。</translation>
    </message>
    <message>
        <source>The kubelet on node %1 rejected the pod (%2).</source>
        <translation>节点 %1 上的 kubelet 拒绝了该 Pod（%2）。</translation>
    </message>
    <message>
        <source>The pod was ended on node %1 (%2).</source>
        <translation>该 Pod 在节点 %1 上被终止（%2）。</translation>
    </message>
    <message>
        <source>A pod that has failed is not tried again, and no controller replaces this one.</source>
        <translation>失败的 Pod 不会重试，也没有控制器会替换它。</translation>
    </message>
    <message>
        <source>Node %1 cannot mount a volume of the pod.</source>
        <translation>节点 %1 无法挂载该 Pod 的一个卷。</translation>
    </message>
    <message>
        <source>Node %1 cannot set up the pod&apos;s sandbox and network.</source>
        <translation>节点 %1 无法建立该 Pod 的沙箱和网络。</translation>
    </message>
    <message>
        <source>It last exited with code %1.</source>
        <translation>上次退出码为 %1。</translation>
    </message>
    <message>
        <source>It last exited with code %1: %2</source>
        <translation>上次退出码为 %1：%2</translation>
    </message>
    <message>
        <source>Container %1 keeps crashing.</source>
        <translation>容器 %1 反复崩溃。</translation>
    </message>
    <message>
        <source>Container %1 has failed.</source>
        <translation>容器 %1 已失败。</translation>
    </message>
    <message numerus="yes">
        <source>It has been restarted %n time(s).</source>
        <translation>
            <numerusform>它已重启 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its memory is limited to %1.</source>
        <translation>其内存限制为 %1。</translation>
    </message>
    <message>
        <source>Container %1 cannot be started (%2).</source>
        <translation>容器 %1 无法启动（%2）。</translation>
    </message>
    <message>
        <source>Image %1 of container %2 cannot be pulled (%3).</source>
        <translation>无法拉取容器 %2 的镜像 %1（%3）。</translation>
    </message>
    <message>
        <source>The pod has started, and does not become ready.</source>
        <translation>该 Pod 已启动，但一直未就绪。</translation>
    </message>
    <message>
        <source>That has been so since %1.</source>
        <translation>此状况自 %1 起持续至今。</translation>
    </message>
    <message>
        <source>The pod waits for its init container %1 to end.</source>
        <translation>该 Pod 正在等待其 Init 容器 %1 结束。</translation>
    </message>
    <message>
        <source>The kubelet on node %1 has not taken up the pod.</source>
        <translation>节点 %1 上的 kubelet 尚未接手该 Pod。</translation>
    </message>
    <message>
        <source>The pod is still %1 on node %2, and no failure is reported.</source>
        <translation>该 Pod 在节点 %2 上仍处于 %1，且没有报告任何故障。</translation>
    </message>
    <message>
        <source>The kubelet may be pulling a large image.</source>
        <translation>kubelet 可能正在拉取较大的镜像。</translation>
    </message>
    <message>
        <source>The pod is still terminating on node %1, past its grace period.</source>
        <translation>该 Pod 已超过宽限期，仍在节点 %1 上终止中。</translation>
    </message>
    <message>
        <source>The pod has failed.</source>
        <translation>该 Pod 已失败。</translation>
    </message>
    <message>
        <source>The pod is on node %1, which is not ready.</source>
        <translation>该 Pod 位于未就绪的节点 %1 上。</translation>
    </message>
    <message>
        <source>%1 is offered by %2.</source>
        <translation>%2 提供 %1。</translation>
    </message>
    <message>
        <source>Driver %1 publishes devices through DRA. Ask for them with a claim, or give their class the extendedResourceName %2.</source>
        <translation>驱动 %1 通过 DRA 发布设备。请用申领来请求它们，或将其设备类的 extendedResourceName 设为 %2。</translation>
    </message>
    <message>
        <source>Read the log of the device plugin&apos;s pod %1.</source>
        <translation>查看设备插件 Pod %1 的日志。</translation>
    </message>
    <message>
        <source>%1 Its device plugin is not running. %2</source>
        <translation>%1 其设备插件未运行。%2</translation>
    </message>
    <message>
        <source>Node %1: %2 Its capacity is %3, and the kubelet counts %4 as unhealthy.</source>
        <translation>节点 %1：%2 其容量为 %3，kubelet 将其中 %4 个视为不健康。</translation>
    </message>
    <message>
        <source>No node offers %1.</source>
        <translation>没有节点提供 %1。</translation>
    </message>
    <message>
        <source>Node %1 does not offer %2.</source>
        <translation>节点 %1 不提供 %2。</translation>
    </message>
    <message>
        <source>It would fit on node %1 in place of %2.</source>
        <translation>它可以取代 %2 放置在节点 %1 上。</translation>
    </message>
    <message>
        <source>Of the node&apos;s %1 of %2, %3 count as healthy.</source>
        <translation>该节点的 %1 个 %2 中有 %3 个被视为健康。</translation>
    </message>
    <message numerus="yes">
        <source>%1 %2 has %3 of its %n pod(s).</source>
        <translation>
            <numerusform>%1 %2 应有 %n 个 Pod，现有 %3 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>It makes the next only once pod %1 is ready.</source>
        <translation>只有 Pod %1 就绪后才会创建下一个。</translation>
    </message>
    <message>
        <source>It waits for pod %1 to end.</source>
        <translation>它正在等待 Pod %1 结束。</translation>
    </message>
    <message>
        <source>It is paused.</source>
        <translation>它已暂停。</translation>
    </message>
    <message>
        <source>No refusal is on record, so check that its controller runs and what it logs.</source>
        <translation>没有拒绝记录，请检查其控制器是否在运行并查看其日志。</translation>
    </message>
    <message>
        <source>Not all pods of %1 were found, so why it is not ready is not known.</source>
        <translation>未找到 %1 的全部 Pod，因此无法得知它未就绪的原因。</translation>
    </message>
    <message>
        <source>%1 %2 is suspended, so it makes no pods.</source>
        <translation>%1 %2 已挂起，因此不会创建 Pod。</translation>
    </message>
    <message>
        <source>Resume it by setting %1 to false.</source>
        <translation>将 %1 设为 false 即可恢复。</translation>
    </message>
    <message>
        <source>Its pods would then be refused. %1</source>
        <translation>届时其 Pod 会被拒绝。%1</translation>
    </message>
    <message>
        <source>The server refuses its pods.</source>
        <translation>服务器拒绝其 Pod。</translation>
    </message>
    <message>
        <source>The server refuses its pods: %1</source>
        <translation>服务器拒绝其 Pod：%1</translation>
    </message>
    <message>
        <source>%1 %2 has failed (%3), and makes no more pods.</source>
        <translation>%1 %2 已失败（%3），不再创建 Pod。</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>已挂起</translation>
    </message>
    <message>
        <source>Pods missing</source>
        <translation>缺少 Pod</translation>
    </message>
    <message>
        <source>Kubelet refuses</source>
        <translation>kubelet 拒绝</translation>
    </message>
    <message>
        <source>Not mounted</source>
        <translation>未挂载</translation>
    </message>
    <message>
        <source>No sandbox</source>
        <translation>无沙箱</translation>
    </message>
    <message>
        <source>Container fails</source>
        <translation>容器失败</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>Its pods are completed by %1, which is in neither the files nor what can be seen of the cluster.</source>
        <translation>它的 Pod 由 %1 补全，但文件和集群的可见部分中都没有它。</translation>
    </message>
    <message>
        <source>What %1 does to its pods is not modelled.</source>
        <translation>%1 对其 Pod 的影响未建模。</translation>
    </message>
    <message>
        <source>No containers were found for its pod set %1.</source>
        <translation>未找到其 Pod 集合 %1 的容器。</translation>
    </message>
    <message>
        <source>%1 %2 is suspended. It is judged as if it were resumed.</source>
        <translation>%1 %2 已暂停。判断时假定它已恢复。</translation>
    </message>
    <message>
        <source>The pods of %1 are not all alike, so the most that fit is not counted. Ask about a number of replicas.</source>
        <translation>%1 的 Pod 并非全部相同，因此不计算最多可放置的数量。请指定副本数。</translation>
    </message>
    <message>
        <source>The pods of %1 are placed group by group, which is worked out for at most %2 groups and %3 pods.</source>
        <translation>%1 的 Pod 按组放置，最多只能推算 %2 个组和 %3 个 Pod。</translation>
    </message>
    <message>
        <source>No pods are known to come of these, so they are not judged: %1.</source>
        <translation>就已知情况而言，这些对象不会产生 Pod，因此不作判断：%1。</translation>
    </message>
    <message>
        <source>The new pods of %1 are judged beside the old, which serve until then.</source>
        <translation>判断 %1 的新 Pod 时，旧 Pod 仍在提供服务并占用资源。</translation>
    </message>
    <message>
        <source>Drain %1 nodes: %2</source>
        <translation>腾空 %1 个节点：%2</translation>
    </message>
    <message>
        <source>Cordon %1 nodes: %2</source>
        <translation>封锁 %1 个节点：%2</translation>
    </message>
    <message>
        <source>Uncordon %1 nodes: %2</source>
        <translation>解除封锁 %1 个节点：%2</translation>
    </message>
    <message>
        <source>It would be preempted, and nothing would recreate it.</source>
        <translation>它会被抢占，且不会被重新创建。</translation>
    </message>
    <message>
        <source>Whether every evicted pod finds room depends on the scheduler&apos;s choices.</source>
        <translation>每个被驱逐的 Pod 能否找到位置，取决于调度器的选择。</translation>
    </message>
    <message>
        <source>Not all of its pods are sure to get a node.</source>
        <translation>并非它的所有 Pod 都一定能获得节点。</translation>
    </message>
    <message>
        <source>It has several disruption budgets, %1, and the eviction API refuses such a pod.</source>
        <translation>它有多个干扰预算（%1），驱逐 API 会拒绝这样的 Pod。</translation>
    </message>
    <message>
        <source>Disruption budget %1 allows no further eviction.</source>
        <translation>干扰预算 %1 不允许再驱逐。</translation>
    </message>
    <message>
        <source>Stop %1, whose devices are idle</source>
        <translation>停止设备闲置的 %1</translation>
    </message>
    <message>
        <source>The kubelet holds back %1 of the %2 of %3 as unhealthy.</source>
        <translation>%2 个 %3 中有 %1 个因不健康被 kubelet 扣留。</translation>
    </message>
    <message>
        <source>The device plugin&apos;s log may say why.</source>
        <translation>设备插件的日志可能会说明原因。</translation>
    </message>
    <message>
        <source>Its controller has not acted on its latest change.</source>
        <translation>其控制器尚未处理最近的变更。</translation>
    </message>
    <message>
        <source>The node does not offer %1.</source>
        <translation>该节点不提供 %1。</translation>
    </message>
    <message>
        <source>Its exclusive topology keeps each group of pods within one %1, which no other group may share.</source>
        <translation>独占拓扑要求每组 Pod 位于同一个 %1 内，且不得与其他组共用。</translation>
    </message>
    <message>
        <source>Once it is changed it gives its quota back, and queues again.</source>
        <translation>更改后它会归还配额并重新排队。</translation>
    </message>
    <message>
        <source>Its replacement has to pass Kueue&apos;s queue %1 again, and may not get the same quota.</source>
        <translation>其替代 Pod 必须再次通过 Kueue 的队列 %1，且未必能获得相同的配额。</translation>
    </message>
    <message>
        <source>Pod %1 loses its emptyDir data when it moves.</source>
        <translation>Pod %1 迁移时会丢失其 emptyDir 数据。</translation>
    </message>
    <message>
        <source>Spread over %1 with ScheduleAnyway, and without minDomains</source>
        <translation>使用 ScheduleAnyway 在 %1 上分布，并去掉 minDomains</translation>
    </message>
    <message>
        <source>Too many pods wait to try fixes for each. Ask about this one alone.</source>
        <translation>等待的 Pod 太多，无法逐个尝试修复方案。请单独查询这一个。</translation>
    </message>
    <message>
        <source>Kueue holds it, and it names no queue.</source>
        <translation>Kueue 扣住了它，而它没有指定队列。</translation>
    </message>
    <message>
        <source>Node %1 has room, but its driver&apos;s pod %2 is not running. A pod that lands there cannot start.</source>
        <translation>节点 %1 有空间，但其驱动的 Pod %2 未运行。落到该节点的 Pod 无法启动。</translation>
    </message>
    <message>
        <source>Its pods would be on several nodes and share volume claim %1, which is ReadWriteOnce. With most drivers only those on one node can start.</source>
        <translation>它的 Pod 会分布在多个节点上并共用 ReadWriteOnce 的卷申领 %1。对大多数驱动而言，只有一个节点上的 Pod 能启动。</translation>
    </message>
    <message>
        <source>It needs the label %1, with a queue of namespace %2.</source>
        <translation>它需要标签 %1，其值为命名空间 %2 中的一个队列。</translation>
    </message>
    <message>
        <source>Kueue would hold it, as it does %1.</source>
        <translation>Kueue 会扣住它，就像对 %1 那样。</translation>
    </message>
    <message>
        <source>Kueue holds %1, which names no queue. Whether it would hold this too is in its configuration.</source>
        <translation>Kueue 扣住了未指定队列的 %1。是否也会扣住这个，取决于它的配置。</translation>
    </message>
    <message>
        <source>A webhook suspends it when it is created.</source>
        <translation>创建时会有 Webhook 将其挂起。</translation>
    </message>
    <message>
        <source>No schedulable node can take it. The closest is %1: %2</source>
        <translation>没有可调度的节点能容纳它。最接近的是 %1：%2</translation>
    </message>
    <message>
        <source>It runs on %1 %2, which is in neither the files nor what can be seen of the cluster.</source>
        <translation>它运行在 %1 %2 上，但文件和集群的可见部分中都没有该对象。</translation>
    </message>
    <message>
        <source>Pods keep their room while they end, so those that replace them may preempt pods that are not shown here.</source>
        <translation>Pod 在结束期间仍占用空间，因此替换它们的 Pod 可能会抢占此处未列出的 Pod。</translation>
    </message>
</context>
<context>
    <name>PlanCommand</name>
    <message>
        <source>plan %1 does not take %2.</source>
        <translation>plan %1 不接受 %2。</translation>
    </message>
    <message>
        <source>plan nodes does not take the argument %1.</source>
        <translation>plan nodes 不接受参数 %1。</translation>
    </message>
    <message>
        <source>Name the nodes, or choose them with -l or --driver-version.</source>
        <translation>请指定节点，或用 -l 或 --driver-version 选择。</translation>
    </message>
    <message>
        <source>Give either what waits, as KIND/NAME, or manifests with -f.</source>
        <translation>请以 KIND/NAME 给出正在等待的对象，或用 -f 给出清单，二者择一。</translation>
    </message>
    <message>
        <source>Say what to plan: nodes, drain or room.</source>
        <translation>请指明要规划什么：nodes、drain 或 room。</translation>
    </message>
</context>
<context>
    <name>PlanSentences</name>
    <message>
        <source>No node needs to be added.</source>
        <translation>无需添加节点。</translation>
    </message>
    <message>
        <source>No number of nodes helps.</source>
        <translation>添加多少节点都无济于事。</translation>
    </message>
    <message>
        <source>Cannot tell whether more nodes help.</source>
        <translation>无法判断增加节点是否有用。</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>添加 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Add %1. That leaves %n waiting pod(s).</source>
        <translation>
            <numerusform>添加 %1。之后仍有 %n 个 Pod 在等待。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drain in %n wave(s), the fewest.</source>
        <translation>
            <numerusform>分 %n 批腾空，已是最少。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drain in %n wave(s), as found.</source>
        <translation>
            <numerusform>分 %n 批腾空，为搜索所得。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) cannot be drained.</source>
        <translation>
            <numerusform>%n 个节点无法腾空。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cannot tell whether %n node(s) can be drained.</source>
        <translation>
            <numerusform>无法判断 %n 个节点能否腾空。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The work of %n pod(s) cannot come back.</source>
        <translation>
            <numerusform>%n 个 Pod 的工作无法恢复。</numerusform>
        </translation>
    </message>
    <message>
        <source>No moves were found that surely make room.</source>
        <translation>未找到一定能腾出空间的迁移方案。</translation>
    </message>
    <message>
        <source>No pod needs to move.</source>
        <translation>无需迁移 Pod。</translation>
    </message>
    <message numerus="yes">
        <source>Move %n pod(s), the fewest.</source>
        <translation>
            <numerusform>迁移 %n 个 Pod，已是最少。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n pod(s), as found.</source>
        <translation>
            <numerusform>迁移 %n 个 Pod，为搜索所得。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) like %1</source>
        <translation>
            <numerusform>%n 个与 %1 相同的节点</numerusform>
        </translation>
    </message>
    <message>
        <source>fewest</source>
        <translation>最少</translation>
    </message>
    <message>
        <source>found</source>
        <translation>搜索所得</translation>
    </message>
    <message>
        <source>Adding %1 would change that.</source>
        <translation>添加 %1 即可解决。</translation>
    </message>
</context>
<context>
    <name>PlanText</name>
    <message>
        <source>Evict %1 from %2, and wait until it is back on %3</source>
        <translation>从 %2 驱逐 %1，并等待它在 %3 上恢复</translation>
    </message>
    <message>
        <source>With any number of nodes:</source>
        <translation>无论添加多少节点：</translation>
    </message>
    <message>
        <source>Wave %1:</source>
        <translation>第 %1 批：</translation>
    </message>
    <message>
        <source>In no wave:</source>
        <translation>不在任何批次中：</translation>
    </message>
    <message>
        <source>It then fits on %1.</source>
        <translation>之后可放置在 %1 上。</translation>
    </message>
    <message>
        <source>As things are:</source>
        <translation>目前：</translation>
    </message>
</context>
<context>
    <name>PluginPolicy</name>
    <message>
        <source>This must be AllowAll, DenyAll or Allowlist.</source>
        <translation>此处必须是 AllowAll、DenyAll 或 Allowlist。</translation>
    </message>
    <message>
        <source>The policy Allowlist needs entries here, and no other policy may have any.</source>
        <translation>Allowlist 策略需要在此列出条目，其他策略则不能有条目。</translation>
    </message>
    <message>
        <source>Each entry needs a command.</source>
        <translation>每个条目都需要 command。</translation>
    </message>
    <message>
        <source>Your kuberc does not allow the sign-in plugin %1.</source>
        <translation>你的 kuberc 不允许登录插件 %1。</translation>
    </message>
    <message>
        <source>If you trust it, add it to credentialPluginAllowlist, under the policy Allowlist.</source>
        <translation>如果你信任它，请使用 Allowlist 策略并将它加入 credentialPluginAllowlist。</translation>
    </message>
</context>
<context>
    <name>PluginRunner</name>
    <message>
        <source>The sign-in plugin %1 is set to need a terminal.</source>
        <translation>登录插件 %1 被设置为需要终端。</translation>
    </message>
    <message>
        <source>Set its interactiveMode to IfAvailable, and sign in once with kubectl.</source>
        <translation>请将其 interactiveMode 设为 IfAvailable，并用 kubectl 登录一次。</translation>
    </message>
    <message>
        <source>The sign-in plugin %1 was not found, or may not be run. PATH is %2</source>
        <translation>找不到登录插件 %1，或无权运行。PATH 为 %2</translation>
    </message>
    <message>
        <source>Install it, or add its folder to PATH or under System Settings, Clusters.</source>
        <translation>请安装它，或将其所在文件夹加入 PATH 或“系统设置”的“集群”中。</translation>
    </message>
    <message>
        <source>Check that kubectl works with this context, then sign in again.</source>
        <translation>请确认 kubectl 能使用此上下文，然后重新登录。</translation>
    </message>
    <message>
        <source>The sign-in plugin %1 did not finish in time.</source>
        <translation>登录插件 %1 未能按时完成。</translation>
    </message>
    <message>
        <source>The sign-in plugin %1 failed.</source>
        <translation>登录插件 %1 运行失败。</translation>
    </message>
    <message>
        <source>The sign-in plugin %1 printed something other than an ExecCredential.</source>
        <translation>登录插件 %1 输出的不是 ExecCredential。</translation>
    </message>
    <message>
        <source>The sign-in plugin %1 answered in another apiVersion than the kubeconfig names.</source>
        <translation>登录插件 %1 返回的 apiVersion 与 kubeconfig 指定的不同。</translation>
    </message>
    <message>
        <source>The sign-in plugin %1 gave neither a usable token nor a certificate with its key.</source>
        <translation>登录插件 %1 既未提供可用的令牌，也未提供证书及其密钥。</translation>
    </message>
    <message>
        <source>No sign-in plugin is run until this kuberc can be read.</source>
        <translation>在此 kuberc 可以读取之前，不会运行任何登录插件。</translation>
    </message>
</context>
<context>
    <name>Prometheus</name>
    <message>
        <source>%1 gave no metrics: %2</source>
        <translation>%1 未返回指标：%2</translation>
    </message>
    <message>
        <source>Check its address.</source>
        <translation>请检查其地址。</translation>
    </message>
    <message>
        <source>%1 has no metrics of a GPU exporter.</source>
        <translation>%1 没有 GPU 导出器的指标。</translation>
    </message>
    <message>
        <source>Have it scrape the exporter of NVIDIA, AMD or Intel.</source>
        <translation>请让它抓取 NVIDIA、AMD 或 Intel 的导出器。</translation>
    </message>
</context>
<context>
    <name>Queue</name>
    <message>
        <source>Fits</source>
        <translation>可放置</translation>
    </message>
    <message>
        <source>Node coming</source>
        <translation>节点将至</translation>
    </message>
    <message>
        <source>Cannot start</source>
        <translation>无法启动</translation>
    </message>
    <message>
        <source>Why %1 waits</source>
        <translation>%1 等待的原因</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s), in the order in which each queue tries them</source>
        <translation>
            <numerusform>%n 个 Pod，按各队列的尝试顺序排列</numerusform>
        </translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>开始于</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Cluster Queue</source>
        <translation>集群队列</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>队列组</translation>
    </message>
    <message>
        <source>Flavor</source>
        <translation>规格</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>Borrowed</source>
        <translation>已借用</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>What is available includes what the queue may still borrow.</source>
        <translation>可用量包含该队列仍可借用的部分。</translation>
    </message>
    <message>
        <source>Kueue&apos;s quotas</source>
        <translation>Kueue 的配额</translation>
    </message>
</context>
<context>
    <name>QueueCommand</name>
    <message>
        <source>QUEUE</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>PODS</source>
        <translation>POD 数</translation>
    </message>
    <message>
        <source>PRIORITY</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>AGE</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>NEEDS</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>REASON</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>CLUSTER QUEUE</source>
        <translation>集群队列</translation>
    </message>
    <message>
        <source>COHORT</source>
        <translation>队列组</translation>
    </message>
    <message>
        <source>FLAVOR</source>
        <translation>规格</translation>
    </message>
    <message>
        <source>RESOURCE</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>USED</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>NOMINAL</source>
        <translation>名义配额</translation>
    </message>
    <message>
        <source>BORROWED</source>
        <translation>已借用</translation>
    </message>
    <message>
        <source>AVAILABLE</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>Nothing waits.</source>
        <translation>没有等待项。</translation>
    </message>
</context>
<context>
    <name>ReadinessForm</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Save, then list the gates under spec.schedulingGates in the YAML Preview. Each has a name, and says whether it is ready.</source>
        <translation>请先保存，然后在 YAML 预览的 spec.schedulingGates 下列出门控。每个门控都有名称，并标明是否就绪。</translation>
    </message>
</context>
<context>
    <name>Receiver</name>
    <message>
        <source>Kubernetes %1 would refuse this.</source>
        <translation>Kubernetes %1 会拒绝此内容。</translation>
    </message>
    <message>
        <source>Kubernetes %1 does not serve this version. The answer is for the same object in %2.</source>
        <translation>Kubernetes %1 不提供此版本。结果针对的是 %2 中的同一对象。</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>%1 cannot be opened, and a draft goes only to the cluster where it began.</source>
        <translation>无法打开 %1，而草稿只能提交到最初创建它的集群。</translation>
    </message>
    <message>
        <source>The draft stays in %1.</source>
        <translation>草稿仍保留在 %1 中。</translation>
    </message>
    <message>
        <source>Copy Its Text</source>
        <translation>复制其文本</translation>
    </message>
    <message>
        <source>The replacement of %1 in %2 was not finished.</source>
        <translation>%2 中 %1 的替换未完成。</translation>
    </message>
    <message>
        <source>A draft for %1 in %2 was not submitted.</source>
        <translation>%2 中 %1 的草稿尚未提交。</translation>
    </message>
    <message>
        <source>It was saved on %1.</source>
        <translation>保存于 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n more draft(s) (is|are) waiting.</source>
        <translation>
            <numerusform>另有 %n 份草稿待处理。</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard this draft?</source>
        <translation>要丢弃此草稿吗？</translation>
    </message>
    <message>
        <source>It may have the only copy of %1.</source>
        <translation>其中可能有 %1 的唯一副本。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续编辑</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Another window has opened this draft.</source>
        <translation>另一个窗口已打开此草稿。</translation>
    </message>
    <message>
        <source>several kinds</source>
        <translation>多个类别</translation>
    </message>
</context>
<context>
    <name>Reflector</name>
    <message>
        <source>Each watch ends as soon as it begins.</source>
        <translation>每次监视刚开始就结束了。</translation>
    </message>
    <message>
        <source>Check for a proxy that cannot stream.</source>
        <translation>请检查是否有不支持流式传输的代理。</translation>
    </message>
    <message>
        <source>A watch did not end in time, so it may have been held back.</source>
        <translation>一个监视未按时结束，可能被中途扣留了。</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>expected type &apos;%1&apos; but found &apos;%2&apos;</source>
        <translation>应为类型 &apos;%1&apos;，实为 &apos;%2&apos;</translation>
    </message>
    <message>
        <source>undeclared reference to &apos;%1&apos;</source>
        <translation>引用了未声明的 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>type &apos;%1&apos; does not support field selection</source>
        <translation>类型 &apos;%1&apos; 不支持字段选择</translation>
    </message>
    <message>
        <source>undefined field &apos;%1&apos;</source>
        <translation>未定义的字段 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>found no matching overload for &apos;%1&apos; applied to &apos;%2(%3)&apos;</source>
        <translation>找不到 &apos;%1&apos; 适用于 &apos;%2(%3)&apos; 的重载</translation>
    </message>
    <message>
        <source>%1() needs a list or a map, not &apos;%2&apos;</source>
        <translation>%1() 需要列表或映射，而不是 &apos;%2&apos;</translation>
    </message>
    <message>
        <source>values of type &apos;%1&apos; have no order</source>
        <translation>类型 &apos;%1&apos; 的值无法比较大小</translation>
    </message>
    <message>
        <source>an index must be a number, a string or a bool</source>
        <translation>索引必须是数字、字符串或布尔值</translation>
    </message>
    <message>
        <source>invalid regular expression: %1</source>
        <translation>无效的正则表达式：%1</translation>
    </message>
    <message>
        <source>a literal cannot mix types: expected &apos;%1&apos; but found &apos;%2&apos;</source>
        <translation>字面量不能混用类型：应为 &apos;%1&apos;，实为 &apos;%2&apos;</translation>
    </message>
    <message numerus="yes">
        <source>the format takes %n argument(s)</source>
        <translation>
            <numerusform>该格式需要 %n 个参数</numerusform>
        </translation>
    </message>
    <message>
        <source>the clause &apos;%1&apos; cannot format a value of type &apos;%2&apos;</source>
        <translation>格式符 &apos;%1&apos; 无法格式化类型为 &apos;%2&apos; 的值</translation>
    </message>
    <message>
        <source>%1() needs a simple name here</source>
        <translation>%1() 在此处需要一个简单名称</translation>
    </message>
    <message>
        <source>duplicate variable name &apos;%1&apos;</source>
        <translation>变量名 &apos;%1&apos; 重复</translation>
    </message>
    <message>
        <source>has() takes a field, as in has(map.name); for a key, write &quot;name&quot; in map</source>
        <translation>has() 接受字段，如 has(map.name)；若要判断键，请写 &quot;name&quot; in map</translation>
    </message>
    <message>
        <source>the expression ends too soon</source>
        <translation>表达式过早结束</translation>
    </message>
    <message>
        <source>this string has no closing quote</source>
        <translation>此字符串缺少结束引号</translation>
    </message>
    <message>
        <source>this string has an invalid escape; double the backslash, or write r&quot;...&quot;</source>
        <translation>此字符串含有无效转义；请使用双反斜杠，或写成 r&quot;...&quot;</translation>
    </message>
    <message>
        <source>unexpected &apos;=&apos;; to compare, write &apos;==&apos;</source>
        <translation>意外的 &apos;=&apos;；比较请写 &apos;==&apos;</translation>
    </message>
    <message>
        <source>unexpected &apos;%1&apos;</source>
        <translation>意外的 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>missing &apos;%1&apos;</source>
        <translation>缺少 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the expression is nested more than %1 deep</source>
        <translation>表达式嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a reserved word</source>
        <translation>&apos;%1&apos; 是保留字</translation>
    </message>
    <message>
        <source>this number is out of range</source>
        <translation>此数字超出范围</translation>
    </message>
    <message>
        <source>too long: may not be more than %1 bytes</source>
        <translation>过长：不得超过 %1 字节</translation>
    </message>
    <message>
        <source>compilation failed: %1</source>
        <translation>编译失败：%1</translation>
    </message>
    <message>
        <source>must evaluate to bool or the unknown type, not %1</source>
        <translation>求值结果必须是 bool 或未知类型，而不是 %1</translation>
    </message>
    <message>
        <source>too complex, exceeds cost limit</source>
        <translation>过于复杂，超出开销上限</translation>
    </message>
    <message>
        <source>must evaluate to a string, int, bool or version, or a list of one of them, not %1</source>
        <translation>结果必须是 string、int、bool、版本或其中一种的列表，而不是 %1</translation>
    </message>
</context>
<context>
    <name>Rehearsal</name>
    <message>
        <source>Pods to replace</source>
        <translation>待替换的 Pod</translation>
    </message>
    <message>
        <source>Pods that end</source>
        <translation>将结束的 Pod</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Among pods that it ranks alike, the controller may choose others.</source>
        <translation>在排序相同的 Pod 中，控制器可能会选择其他 Pod。</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) (ends|end).</source>
        <translation>
            <numerusform>%n 个 Pod 将结束。</numerusform>
        </translation>
    </message>
    <message>
        <source>New pods</source>
        <translation>新 Pod</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本数</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Cannot tell what follows, because %1 cannot be listed.</source>
        <translation>无法列出 %1，因此无法判断后果。</translation>
    </message>
    <message>
        <source>%1 has changed or gone, and this no longer applies.</source>
        <translation>%1 已更改或已不存在，此操作不再适用。</translation>
    </message>
    <message>
        <source>The eviction would be refused.</source>
        <translation>驱逐将被拒绝。</translation>
    </message>
    <message>
        <source>No new run starts. Those that have begun go on.</source>
        <translation>不会开始新的运行，已开始的会继续。</translation>
    </message>
</context>
<context>
    <name>ReportOutput</name>
    <message>
        <source>Give all or closest.</source>
        <translation>请给出 all 或 closest。</translation>
    </message>
</context>
<context>
    <name>ReportText</name>
    <message>
        <source>The scheduler says: %1</source>
        <translation>调度器报告：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) (is|are) evicted:</source>
        <translation>
            <numerusform>%n 个 Pod 被驱逐：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>after %n second(s)</source>
        <translation>
            <numerusform>%n 秒后</numerusform>
        </translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>原在 %1</translation>
    </message>
    <message>
        <source>Warning:</source>
        <translation>警告：</translation>
    </message>
    <message>
        <source>Known defect %1:</source>
        <translation>已知缺陷 %1：</translation>
    </message>
    <message>
        <source>What stops the next:</source>
        <translation>下一个副本受阻的原因：</translation>
    </message>
    <message>
        <source>(then it fits on %1)</source>
        <translation>（之后可放置于 %1）</translation>
    </message>
    <message>
        <source>Fix:</source>
        <translation>解决办法：</translation>
    </message>
    <message numerus="yes">
        <source>and %n more replica(s)</source>
        <translation>
            <numerusform>以及另外 %n 个副本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 nodes (has|have) room: %2</source>
        <translation>
            <numerusform>%1 个节点中有 %n 个可容纳：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>在 %1 上</translation>
    </message>
    <message>
        <source>Devices for request %1 of %2:</source>
        <translation>%2 的请求 %1 的候选设备：</translation>
    </message>
    <message>
        <source>Closest nodes:</source>
        <translation>最接近的节点：</translation>
    </message>
    <message>
        <source>(preempted)</source>
        <translation>（被抢占）</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>在 %1 上</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) cannot be evicted, so the drain hangs:</source>
        <translation>
            <numerusform>%n 个 Pod 无法驱逐，腾空会卡住：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiting pod(s) (starts|start):</source>
        <translation>
            <numerusform>%n 个等待中的 Pod 会启动：</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>The same holds for %n more pod(s): %1</source>
        <translation>
            <numerusform>另有 %n 个 Pod 情况相同：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n replica(s)</source>
        <translation>
            <numerusform>%n 个副本</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Will be created</source>
        <translation>将创建</translation>
    </message>
    <message>
        <source>Will be updated</source>
        <translation>将更新</translation>
    </message>
    <message>
        <source>Will be replaced</source>
        <translation>将替换</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>未变化</translation>
    </message>
    <message>
        <source>Its spec cannot change, so it will be deleted and created anew. The old one is kept on disk until the new one exists.</source>
        <translation>其规约不可更改，因此将删除后重新创建。在新对象创建之前，旧对象会保存在磁盘上。</translation>
    </message>
    <message>
        <source>Converted to %1</source>
        <translation>已转换为 %1</translation>
    </message>
    <message>
        <source>Changes to the live object</source>
        <translation>对集群中对象的更改</translation>
    </message>
    <message>
        <source>The server would leave it as it is.</source>
        <translation>服务器会使其保持不变。</translation>
    </message>
    <message>
        <source>The new object</source>
        <translation>新对象</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>变更前</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>In the cluster</source>
        <translation>集群中的</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>From the cluster&apos;s side to yours</source>
        <translation>从集群的版本到你的版本</translation>
    </message>
    <message numerus="yes">
        <source>Someone else has changed %n field(s) that you changed too. Changes to other fields are kept either way.</source>
        <translation>
            <numerusform>你更改的字段中有 %n 个也被他人更改了。无论如何选择，其他字段的更改都会保留。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rewrites</name>
    <message>
        <source>This %1 has no pod spec.</source>
        <translation>此 %1 没有 Pod 规约。</translation>
    </message>
    <message>
        <source>A workload in %1 cannot use %2, which is in %3.</source>
        <translation>%1 中的工作负载无法使用位于 %3 的 %2。</translation>
    </message>
    <message>
        <source>The workload has no container.</source>
        <translation>工作负载没有容器。</translation>
    </message>
    <message>
        <source>The workload has no container %1.</source>
        <translation>工作负载没有容器 %1。</translation>
    </message>
    <message>
        <source>No container asks for %1.</source>
        <translation>没有容器请求 %1。</translation>
    </message>
    <message>
        <source>Choose a claim or a template for each entry.</source>
        <translation>请为每个条目选择申领或模板。</translation>
    </message>
</context>
<context>
    <name>RoomPlanner</name>
    <message>
        <source>No pod of %1 waits for a node.</source>
        <translation>%1 没有正在等待节点的 Pod。</translation>
    </message>
</context>
<context>
    <name>Route</name>
    <message>
        <source>There is no page &quot;%1&quot;.</source>
        <translation>没有页面“%1”。</translation>
    </message>
    <message>
        <source>Use one of %1. A kind may be followed by /NAMESPACE and /NAME.</source>
        <translation>请使用以下之一：%1。类别后可跟 /NAMESPACE 和 /NAME。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has too many parts: write %2/NAMESPACE/NAME.</source>
        <translation>“%1”的段数过多：请写成 %2/NAMESPACE/NAME。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has too many parts: write %2/NAME.</source>
        <translation>“%1”的段数过多：请写成 %2/NAME。</translation>
    </message>
</context>
<context>
    <name>SandboxServer</name>
    <message>
        <source>The sandbox has no description of %1.</source>
        <translation>沙箱中没有 %1 的描述。</translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message>
        <source>This is not a scenario.</source>
        <translation>这不是场景文件。</translation>
    </message>
    <message>
        <source>This Claimboard reads scenarios of version %1. Upgrade it.</source>
        <translation>此 Claimboard 只能读取 %1 版本的场景。请升级。</translation>
    </message>
    <message>
        <source>The fields here are %1.</source>
        <translation>此处的字段为 %1。</translation>
    </message>
    <message>
        <source>Give a list of one or more.</source>
        <translation>请给出至少含一项的列表。</translation>
    </message>
    <message>
        <source>Give a name, as a string.</source>
        <translation>请以字符串给出名称。</translation>
    </message>
    <message>
        <source>%1 comes from a fix, and has no YAML.</source>
        <translation>%1 来自修复建议，没有 YAML。</translation>
    </message>
    <message>
        <source>Make the fix in its manifest, and add that from YAML.</source>
        <translation>请在它的清单中完成修复，再从 YAML 添加。</translation>
    </message>
    <message>
        <source>The kind is spelt %1.</source>
        <translation>该类别应拼写为 %1。</translation>
    </message>
    <message>
        <source>Give its namespace.</source>
        <translation>请给出它的命名空间。</translation>
    </message>
</context>
<context>
    <name>ScenarioText</name>
    <message>
        <source>Give a whole number from 0 to %1.</source>
        <translation>请给出 0 到 %1 的整数。</translation>
    </message>
    <message>
        <source>Give true or false.</source>
        <translation>请给出 true 或 false。</translation>
    </message>
    <message>
        <source>A step has exactly one change.</source>
        <translation>每个步骤只能有一项变更。</translation>
    </message>
    <message>
        <source>Give one of %1.</source>
        <translation>请给出 %1 之一。</translation>
    </message>
</context>
<context>
    <name>SchemaChecker</name>
    <message>
        <source>Must be true or false, without quotes.</source>
        <translation>必须是 true 或 false，不加引号。</translation>
    </message>
    <message>
        <source>Must be a whole number, without quotes.</source>
        <translation>必须是整数，不加引号。</translation>
    </message>
    <message>
        <source>Must be a number, without quotes.</source>
        <translation>必须是数字，不加引号。</translation>
    </message>
    <message>
        <source>Must be text, but reads as %1. Put it in quotes.</source>
        <translation>必须是文本，但被解析为 %1。请加上引号。</translation>
    </message>
    <message>
        <source>Must be text.</source>
        <translation>必须是文本。</translation>
    </message>
    <message>
        <source>Must be a whole number or text.</source>
        <translation>必须是整数或文本。</translation>
    </message>
    <message>
        <source>Must be a quantity, such as 80Gi, 500m or 2.</source>
        <translation>必须是数量，例如 80Gi、500m 或 2。</translation>
    </message>
    <message>
        <source>Must be a list.</source>
        <translation>必须是列表。</translation>
    </message>
    <message>
        <source>Must be a map of keys and values.</source>
        <translation>必须是键值映射。</translation>
    </message>
    <message>
        <source>Must be one of: %1. Did you mean &quot;%2&quot;?</source>
        <translation>必须是以下之一：%1。是否想输入“%2”？</translation>
    </message>
    <message>
        <source>Must be one of: %1.</source>
        <translation>必须是以下之一：%1。</translation>
    </message>
    <message>
        <source>Must be more than %1.</source>
        <translation>必须大于 %1。</translation>
    </message>
    <message>
        <source>Must be at least %1.</source>
        <translation>必须至少为 %1。</translation>
    </message>
    <message>
        <source>Must be less than %1.</source>
        <translation>必须小于 %1。</translation>
    </message>
    <message>
        <source>Must be at most %1.</source>
        <translation>不得大于 %1。</translation>
    </message>
    <message>
        <source>Must fit in 32 bits.</source>
        <translation>必须在 32 位范围内。</translation>
    </message>
    <message numerus="yes">
        <source>Must have at least %n character(s).</source>
        <translation>
            <numerusform>至少要有 %n 个字符。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Must have at most %n character(s).</source>
        <translation>
            <numerusform>最多只能有 %n 个字符。</numerusform>
        </translation>
    </message>
    <message>
        <source>Must match the pattern %1</source>
        <translation>必须匹配模式 %1</translation>
    </message>
    <message numerus="yes">
        <source>Must have at least %n item(s).</source>
        <translation>
            <numerusform>至少要有 %n 项。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Must have at most %n item(s).</source>
        <translation>
            <numerusform>最多只能有 %n 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown field. Did you mean &quot;%1&quot;?</source>
        <translation>未知字段。是否想输入“%1”？</translation>
    </message>
    <message>
        <source>Unknown field.</source>
        <translation>未知字段。</translation>
    </message>
    <message>
        <source>This field is required.</source>
        <translation>此字段为必填项。</translation>
    </message>
</context>
<context>
    <name>Secrets</name>
    <message>
        <source>Show Values</source>
        <translation>显示值</translation>
    </message>
    <message>
        <source>Hide Values</source>
        <translation>隐藏值</translation>
    </message>
</context>
<context>
    <name>SelectorText</name>
    <message>
        <source>Cannot read the selector at “%1”. Write it as for kubectl, such as pool=gpu.</source>
        <translation>无法读取选择器的“%1”处。请按 kubectl 的写法，例如 pool=gpu。</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>not stuck</source>
        <translation>未受阻</translation>
    </message>
    <message numerus="yes">
        <source>at least %n replica(s) (fits|fit)</source>
        <translation>
            <numerusform>至少可放置 %n 个副本</numerusform>
        </translation>
    </message>
    <message>
        <source>fits</source>
        <translation>可放置</translation>
    </message>
    <message numerus="yes">
        <source>%n replica(s) (fits|fit)</source>
        <translation>
            <numerusform>可放置 %n 个副本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %n of %1 replicas (fits|fit)</source>
        <translation>
            <numerusform>%1 个副本中最多可放置 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only %n of %1 replicas (fits|fit)</source>
        <translation>
            <numerusform>%1 个副本中仅 %n 个可放置</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot be scheduled</source>
        <translation>无法调度</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>无法放置</translation>
    </message>
    <message>
        <source>the scheduler stops with an error</source>
        <translation>调度器报错中止</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>受阻</translation>
    </message>
    <message numerus="yes">
        <source>cannot tell: from %1 to %n replica(s) (fits|fit)</source>
        <translation>
            <numerusform>无法判断：可放置 %1 到 %n 个副本</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot tell</source>
        <translation>无法判断</translation>
    </message>
    <message numerus="yes">
        <source>Fits on %1 of %n node(s)</source>
        <translation>
            <numerusform>可放置于 %n 个节点中的 %1 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n more would fit.</source>
        <translation>
            <numerusform>至少还可再放置 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no room for another.</source>
        <translation>无法再多放置一个。</translation>
    </message>
    <message numerus="yes">
        <source>%n such claim(s) (fits|fit) at once.</source>
        <translation>
            <numerusform>可同时放置 %n 个这样的申领。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more would fit.</source>
        <translation>
            <numerusform>还可再放置 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>A rolling update would hang: no extra pod fits, and no old one may go first.</source>
        <translation>滚动更新将停滞：额外的 Pod 无法放置，旧 Pod 又不允许先退出。</translation>
    </message>
    <message numerus="yes">
        <source>A rolling update has room for its surge of %n pod(s).</source>
        <translation>
            <numerusform>滚动更新的 %n 个额外 Pod 均可放置。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A rolling update has room for %1 of its surge of %n pod(s), and would go more slowly.</source>
        <translation>
            <numerusform>滚动更新的 %n 个额外 Pod 中可放置 %1 个，更新会变慢。</numerusform>
        </translation>
    </message>
    <message>
        <source>returns to %1</source>
        <translation>在 %1 上恢复</translation>
    </message>
    <message>
        <source>may not return</source>
        <translation>可能无法返回</translation>
    </message>
    <message>
        <source>is gone: no controller recreates it</source>
        <translation>将消失：没有控制器会重建它</translation>
    </message>
    <message>
        <source>cannot return</source>
        <translation>无法返回</translation>
    </message>
    <message>
        <source>Is not recreated</source>
        <translation>不会被重建</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) (fits|fit)</source>
        <translation>
            <numerusform>可放置 %n 个 Pod</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %n of %1 pods (fits|fit)</source>
        <translation>
            <numerusform>%1 个 Pod 中最多可放置 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only %n of %1 pods (fits|fit)</source>
        <translation>
            <numerusform>%1 个 Pod 中只能放置 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>cannot tell: from %1 to %n pod(s) (fits|fit)</source>
        <translation>
            <numerusform>无法判断：可放置 %1 到 %n 个 Pod</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2/%3</translation>
    </message>
</context>
<context>
    <name>Series</name>
    <message>
        <source>The answer is not one of Prometheus.</source>
        <translation>该响应不是来自 Prometheus。</translation>
    </message>
    <message>
        <source>Line %1 of the metrics cannot be read.</source>
        <translation>无法读取指标的第 %1 行。</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>The kubeconfig has changed, and this context now leads to %1.</source>
        <translation>kubeconfig 已更改，此上下文现在指向 %1。</translation>
    </message>
    <message>
        <source>To make changes there, close the cluster and open it again.</source>
        <translation>若要在该处进行更改，请关闭集群后重新打开。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not verified, because insecure-skip-tls-verify is set.</source>
        <translation>由于设置了 insecure-skip-tls-verify，服务器证书未经验证。</translation>
    </message>
    <message>
        <source>The server is reached without TLS, so no credentials are sent to it.</source>
        <translation>访问服务器时未使用 TLS，因此不会向其发送凭据。</translation>
    </message>
</context>
<context>
    <name>Setting</name>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>A row has no name.</source>
        <translation>有一行没有名称。</translation>
    </message>
    <message>
        <source>%1 is there twice, and only the last one counts.</source>
        <translation>%1 出现了两次，只有最后一个生效。</translation>
    </message>
</context>
<context>
    <name>SimilarNames</name>
    <message>
        <source>%1 %2 does not exist.</source>
        <translation>%1 %2 不存在。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>是否想输入 %1？</translation>
    </message>
</context>
<context>
    <name>Simulation</name>
    <message>
        <source>%1 cannot be scaled to %2.</source>
        <translation>无法将 %1 扩缩至 %2。</translation>
    </message>
    <message>
        <source>%1 %2 is not waiting to be placed.</source>
        <translation>%1 %2 并未在等待放置。</translation>
    </message>
    <message>
        <source>No slice lists the device %1.</source>
        <translation>没有切片列出设备 %1。</translation>
    </message>
    <message>
        <source>Between 0 and %1 nodes can be added at once.</source>
        <translation>一次可添加 0 到 %1 个节点。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Pod %1 is not running on a node.</source>
        <translation>Pod %1 未在任何节点上运行。</translation>
    </message>
</context>
<context>
    <name>SnapshotFiles</name>
    <message>
        <source>Open Snapshot…</source>
        <translation>打开快照…</translation>
    </message>
    <message>
        <source>Open Snapshot</source>
        <translation>打开快照</translation>
    </message>
    <message>
        <source>Save Snapshot…</source>
        <translation>保存快照…</translation>
    </message>
    <message>
        <source>Snapshots (*.yaml *.yml *.json);;All files (*)</source>
        <translation>快照 (*.yaml *.yml *.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message numerus="yes">
        <source>%1 was read with %n warning(s).</source>
        <translation>
            <numerusform>已读取 %1，有 %n 个警告。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Select a cluster that is live to save a snapshot of it.</source>
        <translation>请选择一个在线集群以保存其快照。</translation>
    </message>
    <message>
        <source>Save Snapshot of %1</source>
        <translation>保存 %1 的快照</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
</context>
<context>
    <name>SnapshotInfo</name>
    <message>
        <source>The snapshot has no format version.</source>
        <translation>快照没有格式版本。</translation>
    </message>
    <message>
        <source>The snapshot has format version %1, and this Claimboard reads up to %2.</source>
        <translation>快照的格式版本为 %1，而此 Claimboard 最高支持 %2。</translation>
    </message>
    <message>
        <source>Open it with a newer Claimboard.</source>
        <translation>请用更新版本的 Claimboard 打开。</translation>
    </message>
    <message>
        <source>This is not a release such as 1.34.3.</source>
        <translation>这不是形如 1.34.3 的版本。</translation>
    </message>
</context>
<context>
    <name>SnapshotLoader</name>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>There is no Kubernetes object in it.</source>
        <translation>其中没有 Kubernetes 对象。</translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s) (is|are) not shown.</source>
        <translation>
            <numerusform>另有 %n 个警告未显示。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is left out, because the kind is spelt %1.</source>
        <translation>此项已略过，因为该类别应拼写为 %1。</translation>
    </message>
    <message>
        <source>This %1 has no name, so it is left out.</source>
        <translation>此 %1 没有名称，已略过。</translation>
    </message>
    <message>
        <source>Pods in %1 have claims that the file lacks, so what looks free is an upper bound. Add the output of kubectl get resourceclaims -A -o yaml.</source>
        <translation>%1 中的 Pod 使用了文件中没有的申领，因此显示的空闲量只是上限。请加入 kubectl get resourceclaims -A -o yaml 的输出。</translation>
    </message>
    <message>
        <source>The snapshot has no end marker, so it was cut short and lacks objects.</source>
        <translation>快照没有结束标记，说明它被截断了，缺少对象。</translation>
    </message>
    <message>
        <source>Copy or save it again.</source>
        <translation>请重新复制或保存。</translation>
    </message>
</context>
<context>
    <name>StartingPoints</name>
    <message>
        <source>A device like %1</source>
        <translation>与 %1 同类的设备</translation>
    </message>
    <message>
        <source>One GPU</source>
        <translation>一个 GPU</translation>
    </message>
    <message>
        <source>A partition of a GPU</source>
        <translation>一个 GPU 分区</translation>
    </message>
    <message>
        <source>GPUs with an aligned NIC</source>
        <translation>GPU 及拓扑对齐的网卡</translation>
    </message>
    <message>
        <source>The largest GPU, else smaller ones</source>
        <translation>优先最大的 GPU，否则用较小的</translation>
    </message>
    <message>
        <source>No device class selects %1.</source>
        <translation>没有设备类选中 %1。</translation>
    </message>
</context>
<context>
    <name>States</name>
    <message>
        <source>Terminating</source>
        <translation>终止中</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>已分配</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>所有节点</translation>
    </message>
    <message>
        <source>Selected nodes</source>
        <translation>选定的节点</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>无设备</translation>
    </message>
    <message>
        <source>Every device</source>
        <translation>所有设备</translation>
    </message>
    <message>
        <source>No gates</source>
        <translation>无门控</translation>
    </message>
    <message>
        <source>%1 of %2 ready</source>
        <translation>%1/%2 就绪</translation>
    </message>
    <message>
        <source>Implied</source>
        <translation>推断得出</translation>
    </message>
    <message>
        <source>Cordoned</source>
        <translation>已封锁</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>未就绪</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>活跃</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Scheduled</source>
        <translation>已调度</translation>
    </message>
    <message>
        <source>By device</source>
        <translation>按设备而定</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>已成功</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>已挂起</translation>
    </message>
</context>
<context>
    <name>StatusError</name>
    <message>
        <source>The server did not accept the credentials. They may have expired.</source>
        <translation>服务器未接受凭据。凭据可能已过期。</translation>
    </message>
    <message>
        <source>Sign in again, or renew them in the kubeconfig.</source>
        <translation>请重新登录，或在 kubeconfig 中更新凭据。</translation>
    </message>
    <message>
        <source>Ask the cluster&apos;s administrator for this permission.</source>
        <translation>请向集群管理员申请此权限。</translation>
    </message>
    <message>
        <source>Look at the object as it is now, then make your change again.</source>
        <translation>请查看对象的当前状态，然后重新更改。</translation>
    </message>
    <message>
        <source>This cannot be changed once the object exists.</source>
        <translation>对象创建后，此项无法更改。</translation>
    </message>
    <message>
        <source>The server refused %1 %2.</source>
        <translation>服务器拒绝了 %1 %2。</translation>
    </message>
    <message>
        <source>The server answered with status %1.</source>
        <translation>服务器返回了状态 %1。</translation>
    </message>
    <message>
        <source>%1 redirects to another address. Credentials are never sent on.</source>
        <translation>%1 重定向到了另一个地址。凭据绝不会被转发。</translation>
    </message>
    <message>
        <source>Put the API server&apos;s own address in the kubeconfig.</source>
        <translation>请在 kubeconfig 中填写 API 服务器自身的地址。</translation>
    </message>
    <message>
        <source>%1 answered with status %2.</source>
        <translation>%1 返回了状态 %2。</translation>
    </message>
    <message>
        <source>%1, or the proxy %2, answered with status %3.</source>
        <translation>%1 或代理 %2 返回了状态 %3。</translation>
    </message>
    <message>
        <source>The answer is not that of a Kubernetes API server.</source>
        <translation>该响应不是来自 Kubernetes API 服务器。</translation>
    </message>
    <message>
        <source>Check the server&apos;s address, and whether a portal or proxy is in the way.</source>
        <translation>请检查服务器地址，以及是否有门户或代理拦截。</translation>
    </message>
</context>
<context>
    <name>Supply</name>
    <message>
        <source>At most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>No request for a whole one fits</source>
        <translation>无法满足对完整设备的请求</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n in one request</source>
        <translation>
            <numerusform>单个请求最多 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 partly held</source>
        <translation>%1 个部分占用</translation>
    </message>
    <message>
        <source>%1 tainted</source>
        <translation>%1 个有污点</translation>
    </message>
    <message>
        <source>%1 unavailable</source>
        <translation>%1 个不可用</translation>
    </message>
    <message>
        <source>%1 unhealthy</source>
        <translation>%1 个不健康</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Largest Request</source>
        <translation>最大请求</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>At most %1 free</source>
        <translation>至多 %1 个空闲</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 个空闲</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>共 %1 个</translation>
    </message>
    <message>
        <source>Extended resource</source>
        <translation>扩展资源</translation>
    </message>
    <message>
        <source>Free by model</source>
        <translation>各型号空闲数</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>Held by namespace</source>
        <translation>各命名空间占用数</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>变更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>变更后</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Free devices</source>
        <translation>空闲设备</translation>
    </message>
    <message>
        <source>You cannot see all %1, so the free counts are upper bounds.</source>
        <translation>你看不到全部%1，因此空闲数只是上限。</translation>
    </message>
    <message>
        <source>You cannot see all %1, so something may be missing here.</source>
        <translation>你看不到全部%1，因此这里可能有遗漏。</translation>
    </message>
    <message>
        <source>Free by device class</source>
        <translation>各设备类空闲数</translation>
    </message>
    <message>
        <source>Device Class</source>
        <translation>设备类</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n in one pod</source>
        <translation>
            <numerusform>单个 Pod 最多 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message numerus="yes">
        <source>%n share one device</source>
        <translation>
            <numerusform>%n 个共享一个设备</numerusform>
        </translation>
    </message>
    <message>
        <source>This cluster uses the field %1, which Claimboard does not know, so fewer devices may be free.</source>
        <translation>此集群使用了 Claimboard 不认识的字段 %1，因此空闲设备可能更少。</translation>
    </message>
</context>
<context>
    <name>SystemRoots</name>
    <message>
        <source>SSL_CERT_FILE and SSL_CERT_DIR lead to no certificate.</source>
        <translation>SSL_CERT_FILE 和 SSL_CERT_DIR 未指向任何证书。</translation>
    </message>
    <message>
        <source>This system has no trusted certificates.</source>
        <translation>此系统没有受信任的证书。</translation>
    </message>
    <message>
        <source>Install them, or name a file of them in SSL_CERT_FILE.</source>
        <translation>请安装证书，或在 SSL_CERT_FILE 中指定证书文件。</translation>
    </message>
</context>
<context>
    <name>TaintRules</name>
    <message>
        <source>Taint</source>
        <translation>污点</translation>
    </message>
    <message>
        <source>Taint and Evict</source>
        <translation>添加污点并驱逐</translation>
    </message>
    <message>
        <source>Taint this device…</source>
        <translation>为此设备添加污点…</translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message>
        <source>The output could not be written: %1</source>
        <translation>无法写入输出：%1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Run claimboard --help for the options.</source>
        <translation>运行 claimboard --help 查看选项。</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>输出此帮助。</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>输出版本。</translation>
    </message>
    <message>
        <source>Open the built-in demo cluster.</source>
        <translation>打开内置的演示集群。</translation>
    </message>
    <message>
        <source>Open a saved cluster: a file, a folder, or - for standard input. Several are read as one cluster.</source>
        <translation>打开已保存的集群：文件、文件夹，或用 - 表示标准输入。指定多个时作为一个集群读取。</translation>
    </message>
    <message>
        <source>Use this kubeconfig.</source>
        <translation>使用此 kubeconfig。</translation>
    </message>
    <message>
        <source>Open this context of the kubeconfig.</source>
        <translation>打开 kubeconfig 中的此上下文。</translation>
    </message>
    <message>
        <source>The namespace for --open, and for objects of a snapshot that name none.</source>
        <translation>用于 --open 以及快照中未指定命名空间的对象的命名空间。</translation>
    </message>
    <message>
        <source>The Kubernetes release of a snapshot or the demo, such as 1.34.</source>
        <translation>快照或演示集群的 Kubernetes 版本，例如 1.34。</translation>
    </message>
    <message>
        <source>RELEASE</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>ROUTE</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>A dashboard for Kubernetes Dynamic Resource Allocation.</source>
        <translation>Kubernetes 动态资源分配仪表板。</translation>
    </message>
    <message>
        <source>The same as --snapshot.</source>
        <translation>等同于 --snapshot。</translation>
    </message>
    <message>
        <source>Give one source: --demo, --snapshot, or --kubeconfig and --context.</source>
        <translation>请只指定一个来源：--demo、--snapshot，或 --kubeconfig 与 --context。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>文件或文件夹不存在。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Kubernetes release such as 1.34.</source>
        <translation>“%1”不是形如 1.34 的 Kubernetes 版本。</translation>
    </message>
    <message>
        <source>--kube-version needs --demo or --snapshot: a server tells its own release.</source>
        <translation>--kube-version 需要与 --demo 或 --snapshot 同用：服务器会自行报告版本。</translation>
    </message>
    <message>
        <source>There is no display to open a window on.</source>
        <translation>没有可用于打开窗口的显示器。</translation>
    </message>
    <message>
        <source>In a terminal, use kubectl-claimboard.</source>
        <translation>在终端中请使用 kubectl-claimboard。</translation>
    </message>
    <message>
        <source>The feature gates that a snapshot does not show.</source>
        <translation>快照未显示的特性门控。</translation>
    </message>
    <message>
        <source>--feature-gates needs --demo or --snapshot.</source>
        <translation>--feature-gates 需要 --demo 或 --snapshot。</translation>
    </message>
    <message>
        <source>The output could not be written: %1</source>
        <translation>无法写入输出：%1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>From Prometheus at %1.</source>
        <translation>来自位于 %1 的 Prometheus。</translation>
    </message>
    <message>
        <source>From the GPU exporters, which know only the present. Hours are those of today&apos;s holders.</source>
        <translation>来自 GPU 导出器，它们只知道当前状态。小时数仅计入当前的占用者。</translation>
    </message>
    <message>
        <source>The demo&apos;s usage is made up, and covers one day.</source>
        <translation>演示中的用量是虚构的，涵盖一天。</translation>
    </message>
    <message>
        <source>Without metrics, hours are those of today&apos;s holders, and use is not known.</source>
        <translation>没有指标时，小时数仅计入当前的占用者，使用率未知。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln held device(s) (has|have) no data.</source>
        <translation>
            <numerusform>%Ln 个已占用的设备没有数据。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show this page: %1, or PLURAL[/NAMESPACE][/NAME].</source>
        <translation>显示此页面：%1 或 PLURAL[/NAMESPACE][/NAME]。</translation>
    </message>
</context>
<context>
    <name>UsageCards</name>
    <message>
        <source>Held GPU-hours</source>
        <translation>占用 GPU 小时</translation>
    </message>
    <message>
        <source>Used GPU-hours</source>
        <translation>使用 GPU 小时</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用率</translation>
    </message>
    <message>
        <source>Nothing held a GPU in this period.</source>
        <translation>此期间没有 GPU 被占用。</translation>
    </message>
    <message>
        <source>By namespace</source>
        <translation>按命名空间</translation>
    </message>
    <message>
        <source>By workload</source>
        <translation>按工作负载</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>已不存在</translation>
    </message>
    <message>
        <source>Held and idle</source>
        <translation>已占用但闲置</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>占用者</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>Held since</source>
        <translation>占用起始</translation>
    </message>
    <message>
        <source>Idle since</source>
        <translation>闲置起始</translation>
    </message>
    <message>
        <source>No held device is known to be idle.</source>
        <translation>没有已知处于闲置状态的已占用设备。</translation>
    </message>
    <message>
        <source>XID error</source>
        <translation>XID 错误</translation>
    </message>
    <message>
        <source>%1 has reported XID error %2.</source>
        <translation>%1 报告了 XID 错误 %2。</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>闲置</translation>
    </message>
    <message>
        <source>Last data</source>
        <translation>最近数据</translation>
    </message>
    <message numerus="yes">
        <source>%n of its devices (has|have) done no work for %1.</source>
        <translation>
            <numerusform>它的 %n 个设备已有 %1 未工作。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UsageCommand</name>
    <message>
        <source>--since takes a period from 1m to 90d, such as 24h, and not %1.</source>
        <translation>--since 接受 1m 到 90d 之间的时长（如 24h），而不是 %1。</translation>
    </message>
    <message>
        <source>HELD GPU-HOURS</source>
        <translation>占用 GPU 小时</translation>
    </message>
    <message>
        <source>USED</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>USE</source>
        <translation>使用率</translation>
    </message>
    <message>
        <source>NAMESPACE</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>WORKLOAD</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>NODE</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>IDLE DEVICE</source>
        <translation>闲置设备</translation>
    </message>
    <message>
        <source>HOLDER</source>
        <translation>占用者</translation>
    </message>
    <message>
        <source>HELD SINCE</source>
        <translation>占用起始</translation>
    </message>
    <message>
        <source>IDLE SINCE</source>
        <translation>闲置起始</translation>
    </message>
    <message>
        <source>No held device is known to be idle.</source>
        <translation>没有已知处于闲置状态的已占用设备。</translation>
    </message>
</context>
<context>
    <name>UsageReader</name>
    <message>
        <source>Neither a Prometheus nor a GPU exporter was found in the cluster.</source>
        <translation>集群中既未找到 Prometheus，也未找到 GPU 导出器。</translation>
    </message>
    <message>
        <source>If a Prometheus has its GPU metrics, give its address.</source>
        <translation>如果某个 Prometheus 存有其 GPU 指标，请提供其地址。</translation>
    </message>
</context>
<context>
    <name>UsageSource</name>
    <message>
        <source>Name Prometheus by its URL, or as NAMESPACE/SERVICE:PORT.</source>
        <translation>请用 URL 或 NAMESPACE/SERVICE:PORT 指定 Prometheus。</translation>
    </message>
    <message>
        <source>The URL of Prometheus can have no user, password or query.</source>
        <translation>Prometheus 的 URL 不能包含用户名、密码或查询参数。</translation>
    </message>
</context>
<context>
    <name>Validation</name>
    <message>
        <source>Leave the value out when the operator is Exists.</source>
        <translation>操作符为 Exists 时请省略值。</translation>
    </message>
    <message>
        <source>Leave the count out when the allocation mode is All.</source>
        <translation>分配模式为 All 时请省略数量。</translation>
    </message>
    <message>
        <source>Must be at least 1.</source>
        <translation>必须至少为 1。</translation>
    </message>
    <message>
        <source>With firstAvailable, this belongs in each of its entries.</source>
        <translation>使用 firstAvailable 时，此项应写在其各个条目中。</translation>
    </message>
    <message>
        <source>In this version a request&apos;s class, count and selectors belong under &quot;exactly&quot;.</source>
        <translation>在此版本中，请求的设备类、数量和选择器应写在“exactly”之下。</translation>
    </message>
    <message>
        <source>A request needs either &quot;exactly&quot; or &quot;firstAvailable&quot;, and not both.</source>
        <translation>请求必须有“exactly”或“firstAvailable”，且只能有其一。</translation>
    </message>
    <message>
        <source>The request %1 is named twice.</source>
        <translation>请求 %1 重复出现。</translation>
    </message>
    <message>
        <source>The claim has no request %1. Did you mean %2?</source>
        <translation>申领中没有请求 %1。是否想输入 %2？</translation>
    </message>
    <message>
        <source>The claim has no request %1.</source>
        <translation>申领中没有请求 %1。</translation>
    </message>
    <message>
        <source>A constraint needs matchAttribute.</source>
        <translation>约束需要 matchAttribute。</translation>
    </message>
    <message>
        <source>A constraint needs matchAttribute or distinctAttribute.</source>
        <translation>约束需要 matchAttribute 或 distinctAttribute。</translation>
    </message>
    <message>
        <source>Must be at most 10 KiB as JSON.</source>
        <translation>转为 JSON 后不得超过 10 KiB。</translation>
    </message>
    <message>
        <source>Must be at most 10 KiB.</source>
        <translation>不得超过 10 KiB。</translation>
    </message>
    <message>
        <source>Must be NoSchedule or NoExecute.</source>
        <translation>必须是 NoSchedule 或 NoExecute。</translation>
    </message>
    <message>
        <source>Must be NoSchedule, NoExecute or None.</source>
        <translation>必须是 NoSchedule、NoExecute 或 None。</translation>
    </message>
    <message>
        <source>The container names %1 twice.</source>
        <translation>容器重复引用了 %1。</translation>
    </message>
    <message>
        <source>The pod&apos;s resourceClaims have no entry %1. Did you mean %2?</source>
        <translation>Pod 的 resourceClaims 中没有条目 %1。是否想输入 %2？</translation>
    </message>
    <message>
        <source>The pod&apos;s resourceClaims have no entry %1.</source>
        <translation>Pod 的 resourceClaims 中没有条目 %1。</translation>
    </message>
    <message>
        <source>Must not be negative.</source>
        <translation>不得为负数。</translation>
    </message>
    <message>
        <source>An extended resource comes in whole numbers.</source>
        <translation>扩展资源的数量必须是整数。</translation>
    </message>
    <message>
        <source>An extended resource needs a limit that equals its request.</source>
        <translation>扩展资源需要与请求值相等的限制值。</translation>
    </message>
    <message>
        <source>Must not exceed the limit.</source>
        <translation>不得超过限制值。</translation>
    </message>
    <message>
        <source>An entry needs either resourceClaimName or resourceClaimTemplateName, and not both.</source>
        <translation>条目必须有 resourceClaimName 或 resourceClaimTemplateName，且只能有其一。</translation>
    </message>
    <message>
        <source>A pod names its claims in spec.resourceClaims, each with a resourceClaimName or a resourceClaimTemplateName.</source>
        <translation>Pod 在 spec.resourceClaims 中引用申领，每项带有 resourceClaimName 或 resourceClaimTemplateName。</translation>
    </message>
    <message>
        <source>An image is required.</source>
        <translation>必须提供镜像。</translation>
    </message>
    <message>
        <source>A pod cannot have a node while it has scheduling gates.</source>
        <translation>Pod 带有调度门控时不能指定节点。</translation>
    </message>
    <message>
        <source>A Job&apos;s pods need OnFailure or Never.</source>
        <translation>Job 的 Pod 必须使用 OnFailure 或 Never。</translation>
    </message>
    <message>
        <source>Must be Always.</source>
        <translation>必须是 Always。</translation>
    </message>
    <message>
        <source>The selector must select these labels.</source>
        <translation>选择器必须能选中这些标签。</translation>
    </message>
    <message>
        <source>Must be true, or left out.</source>
        <translation>必须为 true 或省略。</translation>
    </message>
    <message>
        <source>Must have exactly one term.</source>
        <translation>必须恰好有一个条件项。</translation>
    </message>
    <message>
        <source>At least one counter is required.</source>
        <translation>至少需要一个计数器。</translation>
    </message>
    <message>
        <source>Must have exactly one value, such as {string: a100}.</source>
        <translation>必须恰好有一个值，例如 {string: a100}。</translation>
    </message>
    <message>
        <source>Must be at most 64 bytes.</source>
        <translation>不得超过 64 字节。</translation>
    </message>
    <message>
        <source>Must be a semantic version with three numbers, such as 1.2.3.</source>
        <translation>必须是由三个数字组成的语义化版本，例如 1.2.3。</translation>
    </message>
    <message>
        <source>Must be larger than the value before it.</source>
        <translation>必须大于前一个值。</translation>
    </message>
    <message>
        <source>Must not exceed the capacity.</source>
        <translation>不得超过容量。</translation>
    </message>
    <message>
        <source>Must include the default.</source>
        <translation>必须包含默认值。</translation>
    </message>
    <message>
        <source>The minimum, the default, the maximum and the capacity must be in rising order.</source>
        <translation>最小值、默认值、最大值和容量必须依次递增。</translation>
    </message>
    <message>
        <source>Must be above zero, and fit between the minimum and the capacity.</source>
        <translation>必须大于零，且不超过最小值与容量之差。</translation>
    </message>
    <message>
        <source>The default and the maximum must be whole steps from the minimum.</source>
        <translation>默认值和最大值与最小值之差必须是步长的整数倍。</translation>
    </message>
    <message>
        <source>A request policy needs allowMultipleAllocations.</source>
        <translation>请求策略需要 allowMultipleAllocations。</translation>
    </message>
    <message>
        <source>Give validValues or validRange, and not both.</source>
        <translation>validValues 和 validRange 只能提供其一。</translation>
    </message>
    <message>
        <source>A default is required with validValues or validRange.</source>
        <translation>使用 validValues 或 validRange 时必须提供默认值。</translation>
    </message>
    <message>
        <source>Binding conditions and failure conditions go together.</source>
        <translation>绑定状况和失败状况必须同时提供。</translation>
    </message>
    <message>
        <source>This condition is named twice.</source>
        <translation>此状况重复出现。</translation>
    </message>
    <message>
        <source>A device may have 32 attributes and capacities, and 48 attribute values.</source>
        <translation>一个设备最多可有 32 个属性和容量，以及 48 个属性值。</translation>
    </message>
    <message>
        <source>Exactly one of nodeName, nodeSelector and allNodes is required.</source>
        <translation>nodeName、nodeSelector 和 allNodes 必须恰好提供一个。</translation>
    </message>
    <message>
        <source>A device may name its nodes only under perDeviceNodeSelection.</source>
        <translation>只有启用 perDeviceNodeSelection 时，设备才能指定自己的节点。</translation>
    </message>
    <message>
        <source>Before Kubernetes 1.35 the counter set must be in the same slice.</source>
        <translation>在 Kubernetes 1.35 之前，计数器集必须位于同一切片中。</translation>
    </message>
    <message>
        <source>Exactly one of nodeName, nodeSelector, allNodes and perDeviceNodeSelection is required.</source>
        <translation>nodeName、nodeSelector、allNodes 和 perDeviceNodeSelection 必须恰好提供一个。</translation>
    </message>
    <message>
        <source>From Kubernetes 1.35 a slice has either devices or counters, and not both.</source>
        <translation>从 Kubernetes 1.35 起，切片只能包含设备或计数器之一。</translation>
    </message>
    <message>
        <source>A scheduling gate can be removed from a pod, but not added.</source>
        <translation>调度门控可以从 Pod 中移除，但不能添加。</translation>
    </message>
    <message>
        <source>Of a pod&apos;s spec, only images, tolerations, deadlines and scheduling gates can be changed.</source>
        <translation>Pod 的规约中只有镜像、容忍度、期限和调度门控可以更改。</translation>
    </message>
    <message>
        <source>This cannot be changed once the object exists.</source>
        <translation>对象创建后，此项无法更改。</translation>
    </message>
    <message>
        <source>Must be at most 256 KiB in all.</source>
        <translation>总计不得超过 256 KiB。</translation>
    </message>
    <message>
        <source>No release serves PodSchedulingReadiness in resource.k8s.io. Claimboard defines it in %1.</source>
        <translation>没有任何 Kubernetes 版本在 resource.k8s.io 中提供 PodSchedulingReadiness。Claimboard 将其定义在 %1 中。</translation>
    </message>
    <message>
        <source>The kind is spelt %1.</source>
        <translation>该类别应拼写为 %1。</translation>
    </message>
    <message>
        <source>resource.k8s.io has no kind %1.</source>
        <translation>resource.k8s.io 中没有类别 %1。</translation>
    </message>
    <message>
        <source>Kubernetes %1 does not serve %2.</source>
        <translation>Kubernetes %1 不提供 %2。</translation>
    </message>
    <message>
        <source>Kubernetes %1 does not serve %2 in %3. Convert it to %4.</source>
        <translation>Kubernetes %1 不以 %3 提供 %2。请转换为 %4。</translation>
    </message>
    <message>
        <source>This field needs Kubernetes 1.%1 or later.</source>
        <translation>此字段需要 Kubernetes 1.%1 或更高版本。</translation>
    </message>
    <message>
        <source>Admin access needs the label %1: &quot;true&quot; on the namespace.</source>
        <translation>管理员访问要求命名空间带有标签 %1: &quot;true&quot;。</translation>
    </message>
    <message>
        <source>The server drops this field without a word unless the feature gate %1 is on.</source>
        <translation>除非启用特性门控 %1，否则服务器会静默丢弃此字段。</translation>
    </message>
    <message>
        <source>The server drops this field without a word, because the feature gate %1 is off.</source>
        <translation>特性门控 %1 已关闭，服务器会静默丢弃此字段。</translation>
    </message>
    <message>
        <source>This field exists only up to Kubernetes 1.%1.</source>
        <translation>此字段仅存在于 Kubernetes 1.%1 及更早版本。</translation>
    </message>
    <message>
        <source>%1 needs at least one value.</source>
        <translation>%1 至少需要一个值。</translation>
    </message>
    <message>
        <source>%1 takes no values.</source>
        <translation>%1 不接受值。</translation>
    </message>
    <message>
        <source>Must have exactly one value.</source>
        <translation>必须恰好有一个值。</translation>
    </message>
    <message>
        <source>Must be metadata.name.</source>
        <translation>必须为 metadata.name。</translation>
    </message>
    <message>
        <source>Must be In or NotIn.</source>
        <translation>必须为 In 或 NotIn。</translation>
    </message>
    <message>
        <source>Must have at least one term.</source>
        <translation>必须至少有一个条件项。</translation>
    </message>
    <message>
        <source>This needs a labelSelector beside it.</source>
        <translation>这需要同时设置 labelSelector。</translation>
    </message>
    <message>
        <source>This key is in mismatchLabelKeys too.</source>
        <translation>此键也出现在 mismatchLabelKeys 中。</translation>
    </message>
    <message>
        <source>Must not be empty.</source>
        <translation>不能为空。</translation>
    </message>
    <message>
        <source>An earlier constraint has the same topologyKey and whenUnsatisfiable.</source>
        <translation>前面的约束具有相同的 topologyKey 和 whenUnsatisfiable。</translation>
    </message>
    <message>
        <source>This needs whenUnsatisfiable: DoNotSchedule.</source>
        <translation>这需要 whenUnsatisfiable: DoNotSchedule。</translation>
    </message>
    <message>
        <source>This needs the feature gate %1, which is off.</source>
        <translation>这需要特性门控 %1，而它处于关闭状态。</translation>
    </message>
    <message>
        <source>Must be a whole number, without leading zeros.</source>
        <translation>必须是不带前导零的整数。</translation>
    </message>
    <message>
        <source>Must be Exists when there is no key.</source>
        <translation>没有键时必须为 Exists。</translation>
    </message>
    <message>
        <source>Must be NoExecute when tolerationSeconds is set.</source>
        <translation>设置了 tolerationSeconds 时必须为 NoExecute。</translation>
    </message>
    <message>
        <source>Must be Equal or Exists.</source>
        <translation>必须为 Equal 或 Exists。</translation>
    </message>
    <message>
        <source>This is no standard resource. Others have a domain, as in nvidia.com/gpu.</source>
        <translation>这不是标准资源。其他资源带有域名，例如 nvidia.com/gpu。</translation>
    </message>
    <message>
        <source>A pod as a whole has only cpu, memory and huge pages.</source>
        <translation>Pod 整体只能设置 cpu、memory 和大页。</translation>
    </message>
    <message>
        <source>Must be at least %1, which its containers request.</source>
        <translation>必须至少为 %1，即其容器请求的总量。</translation>
    </message>
    <message>
        <source>Must not exceed the pod&apos;s limit.</source>
        <translation>不能超过 Pod 的限制。</translation>
    </message>
    <message>
        <source>A port&apos;s name has at most 15 characters, a letter among them, and no two dashes in a row.</source>
        <translation>端口名称最多 15 个字符，其中须有字母，且不能有连续的连字符。</translation>
    </message>
    <message>
        <source>On the host&apos;s network it must equal containerPort.</source>
        <translation>使用主机网络时必须等于 containerPort。</translation>
    </message>
    <message>
        <source>The pod takes this port of the host twice.</source>
        <translation>Pod 两次占用了主机的这个端口。</translation>
    </message>
    <message>
        <source>Must not exceed the value under %1.</source>
        <translation>不能超过 %1 下的值。</translation>
    </message>
    <message>
        <source>Give either %1 or %2, and not both.</source>
        <translation>请给出 %1 或 %2 之一，不能同时给出。</translation>
    </message>
    <message>
        <source>Must be a number of pods, or a percentage up to 100.</source>
        <translation>必须是 Pod 数量，或不超过 100 的百分比。</translation>
    </message>
    <message>
        <source>Names that begin with system- are reserved.</source>
        <translation>以 system- 开头的名称是保留的。</translation>
    </message>
    <message>
        <source>Must be at most one billion.</source>
        <translation>不能超过十亿。</translation>
    </message>
    <message>
        <source>This object comes from a snapshot, which left out %1.</source>
        <translation>此对象来自快照，快照省略了 %1。</translation>
    </message>
    <message>
        <source>A volume has only one source.</source>
        <translation>一个卷只能有一个来源。</translation>
    </message>
    <message>
        <source>The pod has no volume %1.</source>
        <translation>Pod 没有卷 %1。</translation>
    </message>
    <message>
        <source>The container has another volume at this path.</source>
        <translation>容器在此路径上已有另一个卷。</translation>
    </message>
    <message>
        <source>Must be a relative path that stays within the volume.</source>
        <translation>必须是不超出卷范围的相对路径。</translation>
    </message>
    <message>
        <source>Bidirectional needs a privileged container.</source>
        <translation>Bidirectional 需要特权容器。</translation>
    </message>
    <message>
        <source>Only a volume claim can be a block device.</source>
        <translation>只有卷申领才能作为块设备。</translation>
    </message>
    <message>
        <source>At least one access mode is required.</source>
        <translation>至少需要一种访问模式。</translation>
    </message>
    <message>
        <source>ReadWriteOncePod goes with no other mode.</source>
        <translation>ReadWriteOncePod 不能与其他模式同时使用。</translation>
    </message>
    <message>
        <source>A size above zero is required.</source>
        <translation>需要大于零的大小。</translation>
    </message>
    <message>
        <source>A constraint on this request must use the attribute.</source>
        <translation>必须有作用于此请求的约束使用该属性。</translation>
    </message>
    <message>
        <source>This group is named twice.</source>
        <translation>此组出现了两次。</translation>
    </message>
    <message>
        <source>Give a mapping, an overhead, or both.</source>
        <translation>请提供 mapping、overhead 或两者。</translation>
    </message>
    <message>
        <source>Give either capacityKey with capacityMultiplier, or deviceMultiplier.</source>
        <translation>请提供 capacityKey 加 capacityMultiplier，或者 deviceMultiplier。</translation>
    </message>
    <message>
        <source>The device has no such capacity.</source>
        <translation>该设备没有此容量。</translation>
    </message>
    <message>
        <source>Must be above zero.</source>
        <translation>必须大于零。</translation>
    </message>
    <message>
        <source>What is not prepared cannot be unprepared, so skip NodeUnprepareResources too.</source>
        <translation>未准备的设备无法取消准备，因此也请跳过 NodeUnprepareResources。</translation>
    </message>
    <message>
        <source>Claimboard knows Kubernetes up to %1, so only the server can tell whether %2 serves this version.</source>
        <translation>Claimboard 了解的 Kubernetes 最高为 %1，因此只有服务器知道 %2 是否提供此版本。</translation>
    </message>
    <message>
        <source>Must have exactly one of its fields.</source>
        <translation>必须恰好设置其中一个字段。</translation>
    </message>
    <message>
        <source>Must be Single or All.</source>
        <translation>必须是 Single 或 All。</translation>
    </message>
    <message>
        <source>Must be a whole number, 0 or more.</source>
        <translation>必须是不小于 0 的整数。</translation>
    </message>
    <message>
        <source>Must be a whole number, 0 or more, without quotes.</source>
        <translation>必须是不小于 0 的整数，且不加引号。</translation>
    </message>
</context>
<context>
    <name>WaitingText</name>
    <message>
        <source>Scheduler</source>
        <translation>调度器</translation>
    </message>
    <message>
        <source>At a gate</source>
        <translation>门控中</translation>
    </message>
    <message>
        <source>Not created</source>
        <translation>未创建</translation>
    </message>
    <message>
        <source>all of %1</source>
        <translation>全部 %1</translation>
    </message>
    <message>
        <source>It fits, and awaits its turn.</source>
        <translation>可以放置，正在等待轮到它。</translation>
    </message>
    <message>
        <source>Waiting alone cannot help.</source>
        <translation>仅靠等待无济于事。</translation>
    </message>
    <message>
        <source>More may wait than is shown, since not all of these can be seen: %1.</source>
        <translation>等待项可能多于所示，因为无法看到以下全部对象：%1。</translation>
    </message>
    <message>
        <source>Volcano: %1</source>
        <translation>Volcano：%1</translation>
    </message>
    <message>
        <source>KAI: %1</source>
        <translation>KAI：%1</translation>
    </message>
    <message>
        <source>Kueue: %1</source>
        <translation>Kueue：%1</translation>
    </message>
</context>
<context>
    <name>WhatIf</name>
    <message>
        <source>There is no such node.</source>
        <translation>没有此节点。</translation>
    </message>
    <message>
        <source>Add nodes</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>Number of nodes</source>
        <translation>节点数量</translation>
    </message>
    <message>
        <source>Like node</source>
        <translation>参照节点</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Write it as NAMESPACE/NAME.</source>
        <translation>请写成 NAMESPACE/NAME。</translation>
    </message>
    <message>
        <source>There is no such %1.</source>
        <translation>没有这个%1。</translation>
    </message>
    <message>
        <source>Scale a workload</source>
        <translation>扩缩工作负载</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本数</translation>
    </message>
    <message>
        <source>A number, or max. Keep it to check a rolling update.</source>
        <translation>数字或 max。保持不变可检查滚动更新。</translation>
    </message>
    <message>
        <source>Remove an object</source>
        <translation>移除对象</translation>
    </message>
    <message>
        <source>The driver has no such pool.</source>
        <translation>该驱动没有此资源池。</translation>
    </message>
    <message>
        <source>The pool has no such device.</source>
        <translation>该资源池没有此设备。</translation>
    </message>
    <message>
        <source>Taint devices</source>
        <translation>为设备添加污点</translation>
    </message>
    <message>
        <source>Device driver</source>
        <translation>设备驱动</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>资源池</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>* stands for all.</source>
        <translation>* 表示全部。</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Enter a whole number up to %L1, or max.</source>
        <translation>请输入不超过 %L1 的整数，或 max。</translation>
    </message>
    <message>
        <source>Enter a whole number from %L1 to %L2.</source>
        <translation>请输入 %L1 到 %L2 之间的整数。</translation>
    </message>
    <message>
        <source>No controller would recreate it.</source>
        <translation>没有控制器会重建它。</translation>
    </message>
    <message>
        <source>It tolerates the taint for %1.</source>
        <translation>它可容忍该污点 %1。</translation>
    </message>
    <message>
        <source>Evicted pods</source>
        <translation>被驱逐的 Pod</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>From</source>
        <translation>原节点</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message numerus="yes">
        <source>%n more node(s)</source>
        <translation>
            <numerusform>另有 %n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n evicted pod(s) cannot come back.</source>
        <translation>
            <numerusform>%n 个被驱逐的 Pod 无法恢复。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workload(s) (does|do) not fit.</source>
        <translation>
            <numerusform>%n 个工作负载无法放置。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cannot tell whether %n workload(s) (fits|fit).</source>
        <translation>
            <numerusform>无法判断 %n 个工作负载能否放置。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cannot tell whether %n evicted pod(s) (comes|come) back.</source>
        <translation>
            <numerusform>无法判断 %n 个被驱逐的 Pod 能否恢复。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workload(s) (fits|fit).</source>
        <translation>
            <numerusform>%n 个工作负载可放置。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n evicted pod(s) (comes|come) back.</source>
        <translation>
            <numerusform>%n 个被驱逐的 Pod 可恢复。</numerusform>
        </translation>
    </message>
    <message>
        <source>No pod is evicted.</source>
        <translation>没有 Pod 被驱逐。</translation>
    </message>
    <message>
        <source>Remove the change that needs it, and the others are rehearsed.</source>
        <translation>移除依赖它的变更后，即可推演其余变更。</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>This is required.</source>
        <translation>此项为必填项。</translation>
    </message>
    <message>
        <source>There is a Deployment of that name already.</source>
        <translation>已存在同名的 Deployment。</translation>
    </message>
    <message>
        <source>Paste a manifest, or open a file.</source>
        <translation>请粘贴清单，或打开文件。</translation>
    </message>
    <message>
        <source>Add a workload</source>
        <translation>添加工作负载</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>Devices for each pod</source>
        <translation>每个 Pod 的设备数</translation>
    </message>
    <message>
        <source>A number, or max for as many as fit.</source>
        <translation>数字，或用 max 表示尽可能多。</translation>
    </message>
    <message>
        <source>Add from YAML</source>
        <translation>从 YAML 添加</translation>
    </message>
    <message>
        <source>Manifests</source>
        <translation>清单</translation>
    </message>
    <message>
        <source>A number, or max. Empty keeps what is written.</source>
        <translation>数字或 max。留空则沿用清单中的值。</translation>
    </message>
    <message>
        <source>A pod of higher priority takes its place.</source>
        <translation>优先级更高的 Pod 会取代它。</translation>
    </message>
    <message>
        <source>Waiting pods that start</source>
        <translation>将启动的等待中 Pod</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Cannot be evicted</source>
        <translation>无法驱逐</translation>
    </message>
    <message numerus="yes">
        <source>The drain hangs: %n pod(s) cannot be evicted.</source>
        <translation>
            <numerusform>腾空会卡住：%n 个 Pod 无法驱逐。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is not room for everything.</source>
        <translation>空间不足以放置全部内容。</translation>
    </message>
    <message>
        <source>Cannot tell who is evicted.</source>
        <translation>无法判断哪些 Pod 会被驱逐。</translation>
    </message>
    <message numerus="yes">
        <source>%n waiting pod(s) (starts|start).</source>
        <translation>
            <numerusform>%n 个等待中的 Pod 会启动。</numerusform>
        </translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Driver version</source>
        <translation>驱动版本</translation>
    </message>
    <message>
        <source>Choose by</source>
        <translation>选择依据</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Put commas between several names or labels.</source>
        <translation>多个名称或标签之间用逗号分隔。</translation>
    </message>
    <message>
        <source>Drain nodes</source>
        <translation>腾空节点</translation>
    </message>
    <message>
        <source>Cordon nodes</source>
        <translation>封锁节点</translation>
    </message>
    <message>
        <source>Uncordon nodes</source>
        <translation>解除封锁节点</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>维护</translation>
    </message>
    <message>
        <source>Room for a waiting workload</source>
        <translation>为等待中的工作负载腾出空间</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Nothing of that name waits for a node.</source>
        <translation>没有该名称的对象在等待节点。</translation>
    </message>
    <message>
        <source>What-if on %1</source>
        <translation>%1 上的推演</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Plan for %1</source>
        <translation>%1 的规划</translation>
    </message>
    <message>
        <source>In the end: %1</source>
        <translation>最终：%1</translation>
    </message>
    <message>
        <source>After “%1” the drain hangs.</source>
        <translation>“%1”之后，腾空会卡住。</translation>
    </message>
    <message numerus="yes">
        <source>After “%1”, %n pod(s) (has|have) no node.</source>
        <translation>
            <numerusform>“%1”之后，%n 个 Pod 没有节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>After “%1”, pods may have no node.</source>
        <translation>“%1”之后，可能有 Pod 没有节点。</translation>
    </message>
    <message>
        <source>At the worst moment</source>
        <translation>最糟的时刻</translation>
    </message>
    <message>
        <source>What no number of nodes helps</source>
        <translation>添加多少节点都无济于事的对象</translation>
    </message>
    <message>
        <source>Nodes to add</source>
        <translation>要添加的节点</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Interrupts</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>Cannot come back</source>
        <translation>无法恢复</translation>
    </message>
    <message>
        <source>Nodes in no wave</source>
        <translation>不在任何批次中的节点</translation>
    </message>
    <message>
        <source>Spare that would do</source>
        <translation>所需备用节点</translation>
    </message>
    <message>
        <source>What is in the way</source>
        <translation>阻碍因素</translation>
    </message>
    <message>
        <source>Pods to move</source>
        <translation>要迁移的 Pod</translation>
    </message>
    <message>
        <source>To</source>
        <translation>迁往</translation>
    </message>
    <message>
        <source>Also cordoned meanwhile</source>
        <translation>期间同时封锁</translation>
    </message>
    <message>
        <source>Move one at a time, and keep the nodes that they leave cordoned until the last is back. It then fits on %1.</source>
        <translation>请逐个迁移，并保持其离开的节点处于封锁状态，直到最后一个恢复。之后可放置在 %1 上。</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>No smaller number would do.</source>
        <translation>更少的数量不够。</translation>
    </message>
    <message>
        <source>These would do. It is not proved that fewer would not.</source>
        <translation>这些就够了，但尚未证明更少的不够。</translation>
    </message>
</context>
<context>
    <name>WhatIfCommand</name>
    <message>
        <source>Give a whole number, or max.</source>
        <translation>请指定整数或 max。</translation>
    </message>
    <message>
        <source>--replicas needs a workload, given with -f.</source>
        <translation>--replicas 需要用 -f 指定工作负载。</translation>
    </message>
    <message>
        <source>Write it as NODE=N, such as gpu-1=2.</source>
        <translation>请写成 NODE=N，例如 gpu-1=2。</translation>
    </message>
    <message>
        <source>Write it as DRIVER/POOL/DEVICE.</source>
        <translation>请写成 DRIVER/POOL/DEVICE。</translation>
    </message>
    <message>
        <source>Give manifests with -f, or a change such as --drain NODE.</source>
        <translation>请用 -f 指定清单，或指定 --drain NODE 等变更。</translation>
    </message>
    <message>
        <source>There is no workload to place, and no pod is evicted.</source>
        <translation>没有要放置的工作负载，也没有 Pod 被驱逐。</translation>
    </message>
    <message>
        <source>Write it as KIND/NAME=N, such as deployment/web=4.</source>
        <translation>请写成 KIND/NAME=N，例如 deployment/web=4。</translation>
    </message>
    <message>
        <source>Give spread or pack.</source>
        <translation>请给出 spread 或 pack。</translation>
    </message>
    <message>
        <source>--replicas does not apply to a scenario, which has its own counts.</source>
        <translation>--replicas 不适用于场景，场景自带数量。</translation>
    </message>
    <message>
        <source>At the worst moment, after “%1”:</source>
        <translation>最糟的时刻，在“%1”之后：</translation>
    </message>
    <message>
        <source>In the end:</source>
        <translation>最终：</translation>
    </message>
</context>
<context>
    <name>WhyCommand</name>
    <message>
        <source>Nothing is stuck.</source>
        <translation>没有受阻的对象。</translation>
    </message>
    <message>
        <source>Nothing is stuck in namespace %1.</source>
        <translation>命名空间 %1 中没有受阻的对象。</translation>
    </message>
    <message>
        <source>why explains one object at a time, so leave out %1.</source>
        <translation>why 一次只解释一个对象，请去掉 %1。</translation>
    </message>
    <message>
        <source>There is no namespace %1.</source>
        <translation>不存在命名空间 %1。</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1前</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 个</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WritePlan</name>
    <message>
        <source>Deleting needs the object&apos;s UID.</source>
        <translation>删除需要对象的 UID。</translation>
    </message>
    <message>
        <source>Without its resource version, this could undo another&apos;s change.</source>
        <translation>没有资源版本，此操作可能覆盖他人的更改。</translation>
    </message>
</context>
<context>
    <name>Writer</name>
    <message>
        <source>The context now leads to another server.</source>
        <translation>该上下文现在指向另一台服务器。</translation>
    </message>
    <message>
        <source>An object of that name exists.</source>
        <translation>已存在同名对象。</translation>
    </message>
    <message>
        <source>The answer was lost, and it is not known whether the change was made.</source>
        <translation>响应已丢失，无法确定更改是否已生效。</translation>
    </message>
    <message>
        <source>Look at the object before you try again.</source>
        <translation>重试之前请先查看该对象。</translation>
    </message>
    <message>
        <source>The server drops %1. Its feature gate may be off.</source>
        <translation>服务器会丢弃 %1。其特性门控可能已关闭。</translation>
    </message>
</context>
<context>
    <name>YamlEventSource</name>
    <message>
        <source>YAML does not allow this control character (code %1).</source>
        <translation>YAML 不允许此控制字符（编码 %1）。</translation>
    </message>
    <message>
        <source>This line is longer than the limit of %1 MiB.</source>
        <translation>此行超过了 %1 MiB 的上限。</translation>
    </message>
</context>
<context>
    <name>YamlFaults</name>
    <message>
        <source>This does not continue the lines above it. Check its indentation and quotes.</source>
        <translation>此处与上面的行衔接不上。请检查缩进和引号。</translation>
    </message>
    <message>
        <source>A key cannot start here. Check the indentation, or quote a value that holds a colon.</source>
        <translation>键不能从此处开始。请检查缩进，或为含冒号的值加上引号。</translation>
    </message>
    <message>
        <source>Expected a comma or &quot;}&quot;.</source>
        <translation>此处应为逗号或“}”。</translation>
    </message>
    <message>
        <source>Expected a comma or &quot;]&quot;.</source>
        <translation>此处应为逗号或“]”。</translation>
    </message>
    <message>
        <source>This character cannot start a value.</source>
        <translation>值不能以此字符开头。</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>这不是有效的 YAML：%1。</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>此引号未闭合。</translation>
    </message>
    <message>
        <source>YAML is indented with spaces, and this is a tab.</source>
        <translation>YAML 使用空格缩进，而这是制表符。</translation>
    </message>
    <message>
        <source>This is a Markdown code fence. Remove the lines with &quot;```&quot;.</source>
        <translation>这是 Markdown 代码围栏。请删除含“```”的行。</translation>
    </message>
    <message>
        <source>This is a no-break space. Replace it with a plain one.</source>
        <translation>这是不换行空格。请替换为普通空格。</translation>
    </message>
    <message>
        <source>Neither YAML nor JSON has comments with &quot;//&quot;.</source>
        <translation>YAML 和 JSON 都不支持“//”注释。</translation>
    </message>
    <message>
        <source>This line needs a colon and a space after its key.</source>
        <translation>此行的键后面需要冒号和空格。</translation>
    </message>
    <message>
        <source>The text ends before its brackets are closed.</source>
        <translation>文本在括号闭合之前就结束了。</translation>
    </message>
    <message>
        <source>YAML reads &quot;%1&quot; as a tag, and would drop it. Quote a value that starts with &quot;!&quot;.</source>
        <translation>YAML 会将“%1”当作标记并丢弃。以“!”开头的值请加上引号。</translation>
    </message>
    <message>
        <source>This alias names no anchor. Quote a value that starts with &quot;*&quot;.</source>
        <translation>此别名没有对应的锚点。以“*”开头的值请加上引号。</translation>
    </message>
    <message>
        <source>This looks like a template. Render it first, or quote the value.</source>
        <translation>这看起来是模板。请先渲染，或为该值加上引号。</translation>
    </message>
</context>
<context>
    <name>YamlValueBuilder</name>
    <message>
        <source>A key must be text, a number or a boolean.</source>
        <translation>键必须是文本、数字或布尔值。</translation>
    </message>
    <message>
        <source>The value does not have the type of its tag, !!%1.</source>
        <translation>该值的类型与其标记 !!%1 不符。</translation>
    </message>
    <message>
        <source>Kubernetes has no number %1. Quote it if it is text.</source>
        <translation>Kubernetes 不支持数字 %1。若是文本，请加上引号。</translation>
    </message>
    <message>
        <source>%1 is read as the number %2. Quote it if it is text.</source>
        <translation>%1 会被解析为数字 %2。若是文本，请加上引号。</translation>
    </message>
    <message>
        <source>Aliases expand beyond the limit of %L1 values or %2 MiB.</source>
        <translation>别名展开后超过了 %L1 个值或 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>This alias is inside the value that it names.</source>
        <translation>此别名位于它所引用的值内部。</translation>
    </message>
    <message>
        <source>The merge key &quot;&lt;&lt;&quot; needs a map or a list of maps.</source>
        <translation>合并键“&lt;&lt;”需要映射或映射列表。</translation>
    </message>
</context>
<context>
    <name>claimboard::cluster::Cluster</name>
    <message>
        <source>%1 is read-only, so nothing was sent.</source>
        <translation>%1 为只读，因此未发送任何内容。</translation>
    </message>
    <message>
        <source>Allow changes to it under System Settings, Clusters.</source>
        <translation>可在“系统设置”的“集群”中允许对其更改。</translation>
    </message>
    <message>
        <source>%1 has no logs, because no container runs in it.</source>
        <translation>%1 没有日志，因为其中没有容器在运行。</translation>
    </message>
    <message>
        <source>Open a live cluster to read logs.</source>
        <translation>请打开在线集群以查看日志。</translation>
    </message>
    <message>
        <source>A snapshot has no metrics.</source>
        <translation>快照不含指标。</translation>
    </message>
    <message>
        <source>Open the live cluster to see what its GPUs do.</source>
        <translation>打开在线集群即可查看其 GPU 的工作情况。</translation>
    </message>
</context>
<context>
    <name>claimboard::cluster::LogSubscription</name>
    <message>
        <source>The cluster was closed.</source>
        <translation>集群已关闭。</translation>
    </message>
</context>
<context>
    <name>claimboard::cluster::RemoteCluster</name>
    <message>
        <source>%1 is not connected.</source>
        <translation>%1 未连接。</translation>
    </message>
</context>
<context>
    <name>claimboard::cluster::Sandbox</name>
    <message>
        <source>Demo</source>
        <translation>演示</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more file(s)</source>
        <translation>
            <numerusform>%1 及另外 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Loading was cancelled.</source>
        <translation>加载已取消。</translation>
    </message>
    <message>
        <source>%1 has not been loaded.</source>
        <translation>%1 尚未加载。</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ActionDialog</name>
    <message>
        <source>Draining %1 in %2…</source>
        <translation>正在腾空 %2 中的 %1…</translation>
    </message>
    <message>
        <source>%1 in %2 is not drained.</source>
        <translation>%2 中的 %1 未腾空。</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本数</translation>
    </message>
    <message>
        <source>Now %1.</source>
        <translation>当前为 %1。</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message numerus="yes">
        <source>Accept losing the work of %n pod(s) with emptyDir data or no controller</source>
        <translation>
            <numerusform>接受丢失 %n 个有 emptyDir 数据或没有控制器的 Pod 的工作</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop draining %1?</source>
        <translation>停止腾空 %1？</translation>
    </message>
    <message>
        <source>Closing ends the drain. What is cordoned stays so, and no more pods are evicted.</source>
        <translation>关闭会结束腾空。已封锁的节点保持封锁，不再驱逐 Pod。</translation>
    </message>
    <message>
        <source>Stop and Close</source>
        <translation>停止并关闭</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::AllResourcesPage</name>
    <message>
        <source>All Resources</source>
        <translation>所有资源</translation>
    </message>
    <message>
        <source>Apply Manifests…</source>
        <translation>应用清单…</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 为只读。</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::AppearancePage</name>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The translations are model-written. What a cluster says is shown as it says it.</source>
        <translation>译文由模型撰写。集群返回的内容按原文显示。</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::AttentionCard</name>
    <message>
        <source>Needs attention</source>
        <translation>需要关注</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Nothing needs attention.</source>
        <translation>没有需要关注的问题。</translation>
    </message>
    <message>
        <source>Nothing among the objects that can be seen.</source>
        <translation>可见的对象中没有问题。</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s)</source>
        <translation>
            <numerusform>%n 个 Pod</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n 项发现</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation>值得了解</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::CelEdit</name>
    <message>
        <source>CEL expression</source>
        <translation>CEL 表达式</translation>
    </message>
    <message>
        <source>Type device. to see what the devices have.</source>
        <translation>输入 device. 可查看设备具有哪些内容。</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>补全建议</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ChangeDialog</name>
    <message>
        <source>Open files…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open manifests</source>
        <translation>打开清单</translation>
    </message>
    <message>
        <source>Manifests (*.yaml *.yml *.json);;All files (*)</source>
        <translation>清单 (*.yaml *.yml *.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::Chart</name>
    <message>
        <source>No data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2：%1</translation>
    </message>
    <message>
        <source>%1. Between %2 and %3 since %4.</source>
        <translation>%1。自 %4 起介于 %2 和 %3 之间。</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ClaimForm</name>
    <message>
        <source>Start from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>+ Add Request</source>
        <translation>+ 添加请求</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Driver config</source>
        <translation>驱动配置</translation>
    </message>
    <message>
        <source>For requests</source>
        <translation>适用的请求</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>注解</translation>
    </message>
    <message>
        <source>Labels of each claim</source>
        <translation>每个申领的标签</translation>
    </message>
    <message>
        <source>Annotations of each claim</source>
        <translation>每个申领的注解</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Annotation</source>
        <translation>注解</translation>
    </message>
    <message>
        <source>Label of each claim</source>
        <translation>每个申领的标签</translation>
    </message>
    <message>
        <source>Annotation of each claim</source>
        <translation>每个申领的注解</translation>
    </message>
    <message>
        <source>+ Constraint</source>
        <translation>+ 约束</translation>
    </message>
    <message>
        <source>+ Driver config</source>
        <translation>+ 驱动配置</translation>
    </message>
    <message>
        <source>+ Metadata…</source>
        <translation>+ 元数据…</translation>
    </message>
    <message>
        <source>All requests</source>
        <translation>所有请求</translation>
    </message>
    <message>
        <source>share the same</source>
        <translation>具有相同的</translation>
    </message>
    <message>
        <source>each have another</source>
        <translation>具有各不相同的</translation>
    </message>
    <message>
        <source>domain/attribute</source>
        <translation>域名/属性</translation>
    </message>
    <message>
        <source>Constrained requests</source>
        <translation>受约束的请求</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Constrained attribute</source>
        <translation>受约束的属性</translation>
    </message>
    <message>
        <source>Remove constraint</source>
        <translation>移除约束</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ClassForm</name>
    <message>
        <source>Optional, such as example.com/gpu</source>
        <translation>可选，例如 example.com/gpu</translation>
    </message>
    <message>
        <source>Extended resource</source>
        <translation>扩展资源</translation>
    </message>
    <message>
        <source>Without a condition, the class has every device of every driver.</source>
        <translation>没有条件时，设备类包含所有驱动的所有设备。</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Driver config</source>
        <translation>驱动配置</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>注解</translation>
    </message>
    <message>
        <source>+ Driver config</source>
        <translation>+ 驱动配置</translation>
    </message>
    <message>
        <source>+ Metadata…</source>
        <translation>+ 元数据…</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Annotation</source>
        <translation>注解</translation>
    </message>
    <message>
        <source>Matching Devices</source>
        <translation>匹配的设备</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ClusterCard</name>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Options of %1</source>
        <translation>%1 的选项</translation>
    </message>
    <message>
        <source>%1 · read-only</source>
        <translation>%1 · 只读</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>关闭 %1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>This context cannot be used.</source>
        <translation>此上下文无法使用。</translation>
    </message>
    <message>
        <source>Warnings of %1</source>
        <translation>%1 的警告</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Read-only: refuse every change to this cluster</source>
        <translation>只读：拒绝对此集群的任何更改</translation>
    </message>
    <message>
        <source>Namespaces</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>Where to look if you may not list across the cluster. Separate them with commas.</source>
        <translation>无权在整个集群范围内列出时要查找的位置。请用英文逗号分隔。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Its scheduler packs pods onto few nodes (MostAllocated)</source>
        <translation>其调度器会把 Pod 集中到少数节点上（MostAllocated）</translation>
    </message>
    <message>
        <source>Prometheus</source>
        <translation>Prometheus</translation>
    </message>
    <message>
        <source>For GPU usage: a URL, or NAMESPACE/SERVICE:PORT. Leave it empty to have it found.</source>
        <translation>用于 GPU 用量：URL 或 NAMESPACE/SERVICE:PORT。留空则自动查找。</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ClusterPicker</name>
    <message>
        <source>Selected cluster</source>
        <translation>所选集群</translation>
    </message>
    <message>
        <source>Switch cluster</source>
        <translation>切换集群</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No cluster</source>
        <translation>无集群</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>配置有误</translation>
    </message>
    <message>
        <source>Not open</source>
        <translation>未打开</translation>
    </message>
    <message>
        <source>Manage Clusters</source>
        <translation>管理集群</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ClustersPage</name>
    <message>
        <source>Clusters</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Open Snapshot…</source>
        <translation>打开快照…</translation>
    </message>
    <message>
        <source>Extra PATH folder</source>
        <translation>额外的 PATH 文件夹</translation>
    </message>
    <message>
        <source>Searched first for programs such as aws, gke-gcloud-auth-plugin and kubelogin.</source>
        <translation>优先在此查找 aws、gke-gcloud-auth-plugin 和 kubelogin 等程序。</translation>
    </message>
    <message>
        <source>Signing in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>No kubeconfig was found. Its contexts appear here as soon as there is one.</source>
        <translation>未找到 kubeconfig。一旦有了，其上下文就会显示在这里。</translation>
    </message>
    <message>
        <source>Open as many as you like. The contexts come from %1, which is never changed.</source>
        <translation>可同时打开任意多个。上下文来自 %1，该文件绝不会被修改。</translation>
    </message>
    <message>
        <source>A kubeconfig could not be read.</source>
        <translation>有一个 kubeconfig 无法读取。</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::CodeCard</name>
    <message>
        <source>Find in the YAML</source>
        <translation>在 YAML 中查找</translation>
    </message>
    <message>
        <source>Replace in the YAML</source>
        <translation>在 YAML 中替换</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Fold at the cursor</source>
        <translation>在光标处折叠</translation>
    </message>
    <message>
        <source>Unfold everything</source>
        <translation>全部展开</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Complete the field or value</source>
        <translation>补全字段或值</translation>
    </message>
    <message>
        <source>Move on from the YAML</source>
        <translation>将焦点移出 YAML</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::CodeView</name>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ConditionRow</name>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较方式</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ConfirmDialog</name>
    <message>
        <source>In cluster %1</source>
        <translation>在集群 %1 中</translation>
    </message>
    <message>
        <source>What is affected</source>
        <translation>受影响的内容</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Type the cluster&apos;s name to confirm</source>
        <translation>输入集群名称以确认</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::Context</name>
    <message>
        <source>Claimboard has no page for the kind %1.</source>
        <translation>Claimboard 没有用于类别 %1 的页面。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::CreateDialog</name>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>From Form</source>
        <translation>使用表单</translation>
    </message>
    <message>
        <source>From YAML</source>
        <translation>使用 YAML</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>创建%1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>This kind has no form.</source>
        <translation>此类别没有表单。</translation>
    </message>
    <message>
        <source>Kubernetes 1.30 has another model, which is written as YAML.</source>
        <translation>Kubernetes 1.30 使用另一种模型，需以 YAML 编写。</translation>
    </message>
    <message>
        <source>Name one namespace.</source>
        <translation>请指定一个命名空间。</translation>
    </message>
    <message>
        <source>No open cluster serves this kind.</source>
        <translation>已打开的集群都不提供此类别。</translation>
    </message>
    <message>
        <source>There can be only one, so you will edit %1.</source>
        <translation>此类对象只能有一个，因此你将编辑 %1。</translation>
    </message>
    <message>
        <source>%1 has no such namespace yet.</source>
        <translation>%1 中还没有此命名空间。</translation>
    </message>
    <message>
        <source>Apply Manifests</source>
        <translation>应用清单</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::DetailPage</name>
    <message>
        <source>%1 could not be read from %2.</source>
        <translation>无法从 %2 读取 %1。</translation>
    </message>
    <message>
        <source>%1 has been deleted from %2.</source>
        <translation>%1 已从 %2 中删除。</translation>
    </message>
    <message>
        <source>%1 has no %2 named %3.</source>
        <translation>%1 中没有名为 %3 的%2。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::DiagnosisCard</name>
    <message>
        <source>The scheduler says:</source>
        <translation>调度器报告：</translation>
    </message>
    <message>
        <source>What would make it fit</source>
        <translation>怎样才能放置</translation>
    </message>
    <message>
        <source>Closest nodes</source>
        <translation>最接近的节点</translation>
    </message>
    <message>
        <source>See also:</source>
        <translation>另请参阅：</translation>
    </message>
    <message>
        <source>Try in What-if</source>
        <translation>在推演中尝试</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>处理办法</translation>
    </message>
    <message>
        <source>Evict It</source>
        <translation>驱逐它</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Read the Log</source>
        <translation>查看日志</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::DomainForm</name>
    <message>
        <source>Template to make</source>
        <translation>要创建的模板</translation>
    </message>
    <message>
        <source>One for each pod</source>
        <translation>每个 Pod 一个</translation>
    </message>
    <message>
        <source>All for each pod</source>
        <translation>每个 Pod 获得全部</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Expected nodes</source>
        <translation>预期节点数</translation>
    </message>
    <message>
        <source>The domain is ready once that many nodes are. Leave it at 0 unless your driver asks for a number.</source>
        <translation>就绪节点达到此数量后计算域即就绪。除非你的驱动要求填写数量，否则请保持为 0。</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>计算域</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>注解</translation>
    </message>
    <message>
        <source>+ Metadata…</source>
        <translation>+ 元数据…</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Annotation</source>
        <translation>注解</translation>
    </message>
    <message>
        <source>Joining It</source>
        <translation>如何加入</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver makes the template. A pod that names it brings its node into the domain:</source>
        <translation>NVIDIA 驱动会创建该模板。引用它的 Pod 会把所在节点带入计算域：</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::DraftAdvice</name>
    <message>
        <source>The replacement of %1 was not finished.</source>
        <translation>%1 的替换未完成。</translation>
    </message>
    <message>
        <source>The old one may have been deleted, and is kept with this draft. Submit finishes the replacement.</source>
        <translation>旧对象可能已被删除，其副本随此草稿保留。“提交”将完成替换。</translation>
    </message>
    <message>
        <source>Open the Old One</source>
        <translation>打开旧对象</translation>
    </message>
    <message>
        <source>The object has changed in %1 since this draft began.</source>
        <translation>自此草稿开始以来，%1 中的该对象已被更改。</translation>
    </message>
    <message>
        <source>Your draft is as you left it. Submit combines both, and asks where they collide.</source>
        <translation>你的草稿保持原样。“提交”会合并两者，并在冲突处询问你。</translation>
    </message>
    <message>
        <source>%1 does not serve %2 in %3.</source>
        <translation>%1 不以 %3 提供 %2。</translation>
    </message>
    <message>
        <source>Submit converts it to %1, and shows the difference first.</source>
        <translation>“提交”会将其转换为 %1，并先显示差异。</translation>
    </message>
    <message>
        <source>Convert Now</source>
        <translation>立即转换</translation>
    </message>
    <message>
        <source>A pod names its claims in spec.resourceClaims, not in spec.resources.claims.</source>
        <translation>Pod 应在 spec.resourceClaims 中引用申领，而不是 spec.resources.claims。</translation>
    </message>
    <message>
        <source>Namespace %1 has no claim or template that it could mean. Create one, or add one to this draft.</source>
        <translation>命名空间 %1 中没有它可能指代的申领或模板。请创建一个，或添加到此草稿中。</translation>
    </message>
    <message>
        <source>Which claim or template is meant?</source>
        <translation>指的是哪个申领或模板？</translation>
    </message>
    <message>
        <source>%1 means</source>
        <translation>%1 指的是</translation>
    </message>
    <message>
        <source>%1 means…</source>
        <translation>%1 指的是…</translation>
    </message>
    <message>
        <source>Correct the Manifest</source>
        <translation>更正清单</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::DraftDialog</name>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::DraftPage</name>
    <message>
        <source>Create %1</source>
        <translation>创建%1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>in %1 / %2</source>
        <translation>位于 %1 / %2</translation>
    </message>
    <message>
        <source>Edit as YAML</source>
        <translation>以 YAML 编辑</translation>
    </message>
    <message>
        <source>This draft could not be put on disk, so a crash would lose it.</source>
        <translation>无法将此草稿保存到磁盘，程序崩溃时它会丢失。</translation>
    </message>
    <message>
        <source>Save or submit the draft</source>
        <translation>保存或提交草稿</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>采用对方的</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>YAML Preview</source>
        <translation>YAML 预览</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Back to Form</source>
        <translation>返回表单</translation>
    </message>
    <message>
        <source>Edit as Form</source>
        <translation>以表单编辑</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>%1 is read-only, so this draft cannot be submitted.</source>
        <translation>%1 为只读，因此无法提交此草稿。</translation>
    </message>
    <message>
        <source>The YAML cannot be read yet.</source>
        <translation>YAML 尚无法解析。</translation>
    </message>
    <message>
        <source>Checking with %1…</source>
        <translation>正在通过 %1 检查…</translation>
    </message>
    <message>
        <source>Writing to %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>Save shows the YAML before anything is sent.</source>
        <translation>“保存”会在发送任何内容之前显示 YAML。</translation>
    </message>
    <message>
        <source>Submit tries it on %1 first, and shows what would change in an existing object.</source>
        <translation>“提交”会先在 %1 上试运行，并显示现有对象将发生的变化。</translation>
    </message>
    <message>
        <source>%1 accepted a dry run. Confirm writes it.</source>
        <translation>%1 已通过试运行。“确认”后将写入。</translation>
    </message>
    <message>
        <source>Nothing is overwritten yet. Your choice goes into the draft, which you then submit again.</source>
        <translation>目前不会覆盖任何内容。你的选择会写入草稿，之后需再次提交。</translation>
    </message>
    <message>
        <source>The form cannot show this text.</source>
        <translation>表单无法显示此文本。</translation>
    </message>
    <message>
        <source>Leave while the draft is being written?</source>
        <translation>草稿正在写入，仍要离开吗？</translation>
    </message>
    <message>
        <source>What has been sent is not undone. The draft is kept, and offered again at the next start.</source>
        <translation>已发送的内容不会撤销。草稿会保留，并在下次启动时再次提示。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Discard this draft?</source>
        <translation>要丢弃此草稿吗？</translation>
    </message>
    <message>
        <source>It has the only copy of an object that may be gone from %1.</source>
        <translation>其中有某个对象的唯一副本，该对象可能已从 %1 中消失。</translation>
    </message>
    <message>
        <source>It has not been submitted to %1.</source>
        <translation>它尚未提交到 %1。</translation>
    </message>
    <message>
        <source>Nothing was written, since %1 has it like this already.</source>
        <translation>未写入任何内容，因为 %1 中已是如此。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n object(s) to %1.</source>
        <translation>
            <numerusform>已向 %1 写入 %n 个对象。</numerusform>
        </translation>
    </message>
    <message>
        <source>Created %1 in %2.</source>
        <translation>已在 %2 中创建 %1。</translation>
    </message>
    <message>
        <source>Updated %1 in %2.</source>
        <translation>已在 %2 中更新 %1。</translation>
    </message>
    <message>
        <source>Replaced %1 in %2.</source>
        <translation>已在 %2 中替换 %1。</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>要替换 %1 吗？</translation>
    </message>
    <message>
        <source>It is deleted, and then created anew with another UID.</source>
        <translation>它将被删除，然后以新的 UID 重新创建。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Save as a Copy</source>
        <translation>另存为副本</translation>
    </message>
    <message>
        <source>Update the Existing One</source>
        <translation>更新现有对象</translation>
    </message>
    <message>
        <source>The form takes exactly one %1, in YAML that can be read.</source>
        <translation>表单只能容纳一个%1，且 YAML 必须可解析。</translation>
    </message>
    <message>
        <source>Apply Manifests</source>
        <translation>应用清单</translation>
    </message>
    <message>
        <source>Update All That Exist</source>
        <translation>更新所有已存在的对象</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::DrainCard</name>
    <message>
        <source>Cancel the Drain</source>
        <translation>取消腾空</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ExtendedResourceDialog</name>
    <message>
        <source>Resource</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Amount on each node</source>
        <translation>每个节点的数量</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Extended Resource</source>
        <translation>扩展资源</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Filter nodes</source>
        <translation>筛选节点</translation>
    </message>
    <message>
        <source>Filter by name or label</source>
        <translation>按名称或标签筛选</translation>
    </message>
    <message>
        <source>Extended Resource in %1</source>
        <translation>%1 中的扩展资源</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Check Shown</source>
        <translation>勾选所显示项</translation>
    </message>
    <message>
        <source>Uncheck Shown</source>
        <translation>取消勾选所显示项</translation>
    </message>
    <message>
        <source>Where a device plugin provides the resource, the kubelet undoes any change.</source>
        <translation>若资源由设备插件提供，kubelet 会还原任何更改。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message numerus="yes">
        <source>%1 checked, %n node(s) to change</source>
        <translation>
            <numerusform>已勾选 %1 个，将更改 %n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Changing %1…</source>
        <translation>正在更改 %1…</translation>
    </message>
    <message numerus="yes">
        <source>Set %1 on %n node(s).</source>
        <translation>
            <numerusform>已在 %n 个节点上设置 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %1 from %n node(s).</source>
        <translation>
            <numerusform>已从 %n 个节点上移除 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) could not be changed.</source>
        <translation>
            <numerusform>有 %n 个节点无法更改。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>claimboard::ui::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>关闭查找</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>找到 %n 处</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>已替换 %n 处</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>claimboard::ui::FinderDialog</name>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Nothing has that name or identifier.</source>
        <translation>没有对象具有该名称或标识符。</translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation>快速跳转</translation>
    </message>
    <message>
        <source>A page, an object, a device or a UUID</source>
        <translation>页面、对象、设备或 UUID</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::GatedPodsSection</name>
    <message>
        <source>Gated Pods</source>
        <translation>受门控的 Pod</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>门控</translation>
    </message>
    <message>
        <source>Creation Time</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>Lift…</source>
        <translation>解除…</translation>
    </message>
    <message>
        <source>The first %1 of %2</source>
        <translation>前 %1 项，共 %2 项</translation>
    </message>
    <message>
        <source>There may be gated pods that you cannot see.</source>
        <translation>可能有你看不到的受门控 Pod。</translation>
    </message>
    <message>
        <source>No pod waits at a gate.</source>
        <translation>没有 Pod 在等待门控。</translation>
    </message>
    <message>
        <source>Kueue lifts it</source>
        <translation>由 Kueue 解除</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::GatesCard</name>
    <message>
        <source>Scheduling Gates</source>
        <translation>调度门控</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>门控</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Pods held</source>
        <translation>被拦住的 Pod</translation>
    </message>
    <message>
        <source>It has no gates. Add them under spec.schedulingGates in its YAML.</source>
        <translation>它没有门控。请在其 YAML 的 spec.schedulingGates 下添加。</translation>
    </message>
    <message>
        <source>None that you may see</source>
        <translation>你可见的范围内没有</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>未就绪</translation>
    </message>
    <message>
        <source>Mark Not Ready</source>
        <translation>标记为未就绪</translation>
    </message>
    <message>
        <source>Mark Ready</source>
        <translation>标记为就绪</translation>
    </message>
    <message>
        <source>Lift…</source>
        <translation>解除…</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::GpuClusterForm</name>
    <message>
        <source>Reading the cluster&apos;s definition of GPUCluster…</source>
        <translation>正在读取集群中 GPUCluster 的定义…</translation>
    </message>
    <message>
        <source>The form has no fields to offer. Write the YAML instead.</source>
        <translation>表单没有可提供的字段。请改为编写 YAML。</translation>
    </message>
    <message>
        <source>The cluster&apos;s definition describes none.</source>
        <translation>集群中的定义未描述任何字段。</translation>
    </message>
    <message>
        <source>Show or hide %1</source>
        <translation>显示或隐藏 %1</translation>
    </message>
    <message>
        <source>Only in the YAML: %1</source>
        <translation>仅在 YAML 中：%1</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>默认：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n field(s) set</source>
        <translation>
            <numerusform>已设置 %n 个字段</numerusform>
        </translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>默认值</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::LikeDeviceDialog</name>
    <message>
        <source>Claim a Device Like This One</source>
        <translation>申领同类设备</translation>
    </message>
    <message>
        <source>Claim a device like %1</source>
        <translation>申领与 %1 同类的设备</translation>
    </message>
    <message>
        <source>The claim asks for the same class, model and memory, on any node.</source>
        <translation>该申领请求相同的设备类、型号和内存，不限节点。</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ListPage</name>
    <message>
        <source>Filter the list</source>
        <translation>筛选列表</translation>
    </message>
    <message>
        <source>Switch between Search and Tree</source>
        <translation>在搜索和树形之间切换</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Open the row or follow the link</source>
        <translation>打开该行或跟随链接</translation>
    </message>
    <message>
        <source>Copy the cell</source>
        <translation>复制单元格</translation>
    </message>
    <message>
        <source>Select all rows</source>
        <translation>选择所有行</translation>
    </message>
    <message>
        <source>Context menu</source>
        <translation>上下文菜单</translation>
    </message>
    <message>
        <source>No cluster is open.</source>
        <translation>没有已打开的集群。</translation>
    </message>
    <message>
        <source>Nothing was deleted.</source>
        <translation>未删除任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Object(s)</source>
        <translation>
            <numerusform>删除 %n 个对象</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>导出为 CSV</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Name, state or label</source>
        <translation>名称、状态或标签</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树形</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Open a Cluster</source>
        <translation>打开集群</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>没有符合筛选条件的内容。</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>There may be %1 that you cannot see.</source>
        <translation>可能有你看不到的%1。</translation>
    </message>
    <message>
        <source>The list is unknown until the cluster answers.</source>
        <translation>集群响应之前，列表内容未知。</translation>
    </message>
    <message>
        <source>No open cluster serves %1.</source>
        <translation>已打开的集群都不提供%1。</translation>
    </message>
    <message>
        <source>There are no %1 yet.</source>
        <translation>还没有%1。</translation>
    </message>
    <message>
        <source>Use Create to add one.</source>
        <translation>可通过“创建”添加。</translation>
    </message>
    <message>
        <source>They appear when a driver publishes them.</source>
        <translation>驱动发布后，它们就会出现。</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::LogPage</name>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>搜索日志</translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation>保存日志</translation>
    </message>
    <message>
        <source>Logs of %1</source>
        <translation>%1 的日志</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Previous run</source>
        <translation>上一次运行</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Timestamps</source>
        <translation>时间戳</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>自动换行</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>All pods</source>
        <translation>所有 Pod</translation>
    </message>
    <message>
        <source>All containers</source>
        <translation>所有容器</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s).</source>
        <translation>
            <numerusform>%n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n line(s).</source>
        <translation>
            <numerusform>%n 行中的 %1 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Older ones were dropped.</source>
        <translation>更早的行已丢弃。</translation>
    </message>
    <message>
        <source>No lines so far.</source>
        <translation>暂无日志。</translation>
    </message>
    <message>
        <source>No pod has started.</source>
        <translation>尚无 Pod 启动。</translation>
    </message>
    <message>
        <source>Logs (*.log)</source>
        <translation>日志 (*.log)</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::LogView</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::MainWindow</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Menu Item Settings</source>
        <translation>菜单项设置</translation>
    </message>
    <message>
        <source>Switch to the sidebar or the page</source>
        <translation>切换到侧边栏或页面</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>%1 – Claimboard</source>
        <translation>%1 – Claimboard</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ManifestForm</name>
    <message>
        <source>An object cannot be renamed.</source>
        <translation>对象无法重命名。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::MapCard</name>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Device map</source>
        <translation>设备图</translation>
    </message>
    <message>
        <source>Filter by node, model or namespace</source>
        <translation>按节点、型号或命名空间筛选</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Colour by state</source>
        <translation>按状态着色</translation>
    </message>
    <message>
        <source>Colour by namespace</source>
        <translation>按命名空间着色</translation>
    </message>
    <message>
        <source>The devices of %1 %2 are ringed.</source>
        <translation>已圈出%1 %2 的设备。</translation>
    </message>
    <message>
        <source>Show all nodes</source>
        <translation>显示所有节点</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>You cannot see all Resource Slices, so devices may exist that are not shown.</source>
        <translation>你看不到全部资源切片，因此可能有未显示的设备。</translation>
    </message>
    <message>
        <source>It holds no device.</source>
        <translation>它未占用任何设备。</translation>
    </message>
    <message>
        <source>No node matches.</source>
        <translation>没有匹配的节点。</translation>
    </message>
    <message>
        <source>All drivers</source>
        <translation>所有驱动</translation>
    </message>
    <message>
        <source>No driver or device plugin offers a device in this cluster.</source>
        <translation>此集群中没有驱动或设备插件提供设备。</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Colour by use</source>
        <translation>按使用率着色</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::MapLegend</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Other namespaces</source>
        <translation>其他命名空间</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::MenuSettingsPage</name>
    <message>
        <source>Menu Item Settings</source>
        <translation>菜单项设置</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Menu items</source>
        <translation>菜单项</translation>
    </message>
    <message>
        <source>An item shows in the sidebar when it is checked here and an open cluster serves it.</source>
        <translation>在此勾选且有已打开的集群提供时，菜单项才会显示在侧边栏中。</translation>
    </message>
    <message>
        <source>No open cluster serves it</source>
        <translation>已打开的集群都不提供此项</translation>
    </message>
    <message>
        <source>The menu is saved.</source>
        <translation>菜单已保存。</translation>
    </message>
    <message>
        <source>Discard your changes to the menu?</source>
        <translation>要丢弃对菜单的更改吗？</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::MetadataCard</name>
    <message>
        <source>Device Metadata</source>
        <translation>设备元数据</translation>
    </message>
    <message>
        <source>Metadata file</source>
        <translation>元数据文件</translation>
    </message>
    <message>
        <source>Expected content</source>
        <translation>预期内容</translation>
    </message>
    <message>
        <source>Derived from the slice</source>
        <translation>根据切片推导</translation>
    </message>
    <message>
        <source>Copy Path</source>
        <translation>复制路径</translation>
    </message>
    <message>
        <source>Copy JSON</source>
        <translation>复制 JSON</translation>
    </message>
    <message>
        <source>Request %1, driver %2</source>
        <translation>请求 %1，驱动 %2</translation>
    </message>
    <message>
        <source>A device is in no slice that you can read, so its attributes are missing here.</source>
        <translation>有设备不在你可读取的任何切片中，因此这里缺少其属性。</translation>
    </message>
    <message>
        <source>This was not read from a container. The file is there only if the driver opts in, and the driver may put other attributes into it.</source>
        <translation>此内容并非读取自容器。只有驱动启用该功能时文件才存在，且驱动可能写入其他属性。</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::MoveToDraDialog</name>
    <message>
        <source>Move to DRA</source>
        <translation>迁移到 DRA</translation>
    </message>
    <message>
        <source>Move %1 to DRA</source>
        <translation>将 %1 迁移到 DRA</translation>
    </message>
    <message>
        <source>A pod cannot be changed, so this makes a template and a copy of the pod that uses it. You see both, and whether they fit, before anything is sent.</source>
        <translation>Pod 无法更改，因此将创建一个模板和一个使用该模板的 Pod 副本。发送之前你会先看到两者以及能否放置。</translation>
    </message>
    <message>
        <source>This makes a template, and changes the workload to use it. You see both, and whether they fit, before anything is sent.</source>
        <translation>这将创建一个模板，并让工作负载改用它。发送之前你会先看到两者以及能否放置。</translation>
    </message>
    <message>
        <source>Choose or type</source>
        <translation>选择或输入</translation>
    </message>
    <message>
        <source>Extended resource</source>
        <translation>扩展资源</translation>
    </message>
    <message>
        <source>Device class</source>
        <translation>设备类</translation>
    </message>
    <message>
        <source>A change would not reach its pods, so this makes templates and a copy of the workload that uses them. You see all, and whether they fit, before anything is sent.</source>
        <translation>更改不会影响到它的 Pod，因此会创建模板以及一个使用这些模板的工作负载副本。发送之前，你可以看到全部内容以及是否可放置。</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::NamespacePicker</name>
    <message>
        <source>Namespace to list</source>
        <translation>要列出的命名空间</translation>
    </message>
    <message>
        <source>All namespaces</source>
        <translation>所有命名空间</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::NoticeArea</name>
    <message>
        <source>Every cluster is read-only, because your settings were lost.</source>
        <translation>你的设置已丢失，因此所有集群均为只读。</translation>
    </message>
    <message>
        <source>In each cluster&apos;s options, mark those that must stay read-only. Then allow changes to the others.</source>
        <translation>请在各集群的选项中标记必须保持只读的集群，然后允许更改其余集群。</translation>
    </message>
    <message>
        <source>Manage Clusters</source>
        <translation>管理集群</translation>
    </message>
    <message>
        <source>Allow Changes</source>
        <translation>允许更改</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ObjectTable</name>
    <message>
        <source>Sort By</source>
        <translation>排序依据</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Reset Columns</source>
        <translation>重置列</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::OverviewPage</name>
    <message>
        <source>Show on map</source>
        <translation>在设备图中显示</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Go to anything (%1)</source>
        <translation>快速跳转（%1）</translation>
    </message>
    <message>
        <source>Create claim</source>
        <translation>创建申领</translation>
    </message>
    <message>
        <source>Device actions</source>
        <translation>设备操作</translation>
    </message>
    <message>
        <source>Close the device</source>
        <translation>关闭设备详情</translation>
    </message>
    <message>
        <source>This cluster has Dynamic Resource Allocation.</source>
        <translation>此集群支持动态资源分配。</translation>
    </message>
    <message>
        <source>Its claims, templates, slices and classes can have their place in the sidebar.</source>
        <translation>可在侧边栏中显示其申领、模板、切片和设备类。</translation>
    </message>
    <message>
        <source>Show DRA items</source>
        <translation>显示 DRA 菜单项</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>不用了</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::PeriodBox</name>
    <message>
        <source>Period</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>最近 1 小时</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>最近 24 小时</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>最近 30 天</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::PlanPanel</name>
    <message>
        <source>Searching for a plan…</source>
        <translation>正在搜索方案…</translation>
    </message>
    <message>
        <source>For the cluster as it was when you asked.</source>
        <translation>基于你提问时的集群状态。</translation>
    </message>
    <message>
        <source>Open as changes</source>
        <translation>作为变更打开</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>复制为 Markdown</translation>
    </message>
    <message>
        <source>Copied as Markdown.</source>
        <translation>已复制为 Markdown。</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::PoolStatusPage</name>
    <message>
        <source>Pool Status</source>
        <translation>资源池状态</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Ask the Cluster Again</source>
        <translation>再次查询集群</translation>
    </message>
    <message>
        <source>Filter pools</source>
        <translation>筛选资源池</translation>
    </message>
    <message>
        <source>Asking the cluster for its own count…</source>
        <translation>正在向集群查询其自身的统计…</translation>
    </message>
    <message>
        <source>The cluster counted at %1. It sees every claim, but takes each partition for a device and each share or admin access for an allocation, and ignores taints.</source>
        <translation>集群的统计时间为 %1。它能看到所有申领，但会把每个分区算作一个设备、把每个份额或管理员访问算作一次分配，并且忽略污点。</translation>
    </message>
    <message>
        <source>The cluster&apos;s own count is missing. %1</source>
        <translation>缺少集群自身的统计。%1</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::PreviewPanel</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Open a cluster to see where this fits.</source>
        <translation>打开集群以查看可放置的位置。</translation>
    </message>
    <message>
        <source>The cluster has been closed.</source>
        <translation>集群已关闭。</translation>
    </message>
    <message>
        <source>There is no pod, claim or workload here to place.</source>
        <translation>此处没有可放置的 Pod、申领或工作负载。</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2：%3</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ProgressBanner</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::QueuePage</name>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Nothing waits.</source>
        <translation>没有等待项。</translation>
    </message>
    <message>
        <source>Nothing that you can see waits.</source>
        <translation>你能看到的对象中没有等待项。</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::RequestCard</name>
    <message>
        <source>Request name</source>
        <translation>请求名称</translation>
    </message>
    <message>
        <source>Remove request</source>
        <translation>移除请求</translation>
    </message>
    <message>
        <source>Try this earlier</source>
        <translation>提前尝试此项</translation>
    </message>
    <message>
        <source>Take this much of each device</source>
        <translation>从每个设备取用的量</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Remove share</source>
        <translation>移除份额</translation>
    </message>
    <message>
        <source>Accept devices with the taint</source>
        <translation>接受带有此污点的设备</translation>
    </message>
    <message>
        <source>+ Fallback</source>
        <translation>+ 备选项</translation>
    </message>
    <message>
        <source>+ Toleration</source>
        <translation>+ 容忍度</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>Capacity share</source>
        <translation>容量份额</translation>
    </message>
    <message>
        <source>Admin access</source>
        <translation>管理员访问</translation>
    </message>
    <message>
        <source>Choose or type</source>
        <translation>选择或输入</translation>
    </message>
    <message>
        <source>Device class</source>
        <translation>设备类</translation>
    </message>
    <message>
        <source>All that match on a node</source>
        <translation>节点上所有匹配的设备</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Any key</source>
        <translation>任意键</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>任意值</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>无值</translation>
    </message>
    <message>
        <source>Any effect</source>
        <translation>任意效果</translation>
    </message>
    <message>
        <source>Seconds, or for ever</source>
        <translation>秒数，留空为永久</translation>
    </message>
    <message>
        <source>Taint key</source>
        <translation>污点键</translation>
    </message>
    <message>
        <source>Taint value</source>
        <translation>污点值</translation>
    </message>
    <message>
        <source>Taint effect</source>
        <translation>污点效果</translation>
    </message>
    <message>
        <source>Seconds before eviction</source>
        <translation>驱逐前的秒数</translation>
    </message>
    <message>
        <source>Remove toleration</source>
        <translation>移除容忍度</translation>
    </message>
    <message>
        <source>Admin access: reach devices even while others hold them</source>
        <translation>管理员访问：即使设备被他人占用也可访问</translation>
    </message>
    <message>
        <source>Preferred</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Fallback %1</source>
        <translation>备选项 %1</translation>
    </message>
    <message>
        <source>Remove the preferred one</source>
        <translation>移除首选项</translation>
    </message>
    <message>
        <source>Remove fallback</source>
        <translation>移除备选项</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Fallback name</source>
        <translation>备选项名称</translation>
    </message>
    <message>
        <source>Derive for constraints</source>
        <translation>为约束派生</translation>
    </message>
    <message>
        <source>Derived attribute</source>
        <translation>派生属性</translation>
    </message>
    <message>
        <source>domain/attribute</source>
        <translation>域名/属性</translation>
    </message>
    <message>
        <source>CEL that reads device</source>
        <translation>读取 device 的 CEL</translation>
    </message>
    <message>
        <source>Its expression</source>
        <translation>其表达式</translation>
    </message>
    <message>
        <source>Remove derived attribute</source>
        <translation>移除派生属性</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::ResourceTree</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::SelectorList</name>
    <message>
        <source>Only devices where</source>
        <translation>仅限满足以下条件的设备</translation>
    </message>
    <message>
        <source>Remove condition</source>
        <translation>移除条件</translation>
    </message>
    <message>
        <source>Remove selector</source>
        <translation>移除选择器</translation>
    </message>
    <message>
        <source>+ Condition</source>
        <translation>+ 条件</translation>
    </message>
    <message>
        <source>Edit as CEL</source>
        <translation>以 CEL 编辑</translation>
    </message>
    <message>
        <source>Edit as conditions</source>
        <translation>以条件编辑</translation>
    </message>
    <message>
        <source>Conditions can show only simple tests that are joined by &amp;&amp;.</source>
        <translation>条件只能表示用 &amp;&amp; 连接的简单判断。</translation>
    </message>
    <message numerus="yes">
        <source>Matches %1 of %n device(s)</source>
        <translation>
            <numerusform>匹配 %n 个设备中的 %1 个</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>claimboard::ui::SettingInput</name>
    <message>
        <source>+ Add</source>
        <translation>+ 添加</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>添加到%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>setting and column</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Remove from %1</source>
        <translation>从%1中移除</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::Sidebar</name>
    <message>
        <source>Main menu</source>
        <translation>主菜单</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::StartingPointBox</name>
    <message>
        <source>A copy of %1</source>
        <translation>%1 的副本</translation>
    </message>
    <message>
        <source>Your own requests</source>
        <translation>自定义请求</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::StepList</name>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1（已停用）</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::SupplyTiles</name>
    <message>
        <source>Share of %1 that is not free</source>
        <translation>%1 中非空闲的比例</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::TableView</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::TaintImpactView</name>
    <message>
        <source>The text holds no rule that can be read.</source>
        <translation>文本中没有可解析的规则。</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::TaintRuleForm</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>资源池</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>The rule also selects by class or CEL. That stays as it is in the YAML.</source>
        <translation>该规则还按设备类或 CEL 选择。这部分在 YAML 中保持不变。</translation>
    </message>
    <message>
        <source>A device must match every field that is filled in. Devices have the same names in many pools.</source>
        <translation>设备必须匹配所有已填写的字段。许多资源池中的设备名称相同。</translation>
    </message>
    <message>
        <source>Taint</source>
        <translation>污点</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>NoSchedule keeps new claims off the devices. NoExecute also evicts the pods that hold them.</source>
        <translation>NoSchedule 阻止新申领使用这些设备。NoExecute 还会驱逐占用它们的 Pod。</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::Theme</name>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::TrendCard</name>
    <message>
        <source>GPU usage</source>
        <translation>GPU 用量</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用率</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>The charts show %1 of its %2 devices.</source>
        <translation>图表显示其 %2 个设备中的 %1 个。</translation>
    </message>
    <message>
        <source>Without a Prometheus there is no history.</source>
        <translation>没有 Prometheus 就没有历史数据。</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::UsagePage</name>
    <message>
        <source>Usage</source>
        <translation>用量</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>导出为 CSV</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Name a Prometheus</source>
        <translation>指定 Prometheus</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::UseInWorkloadDialog</name>
    <message>
        <source>Use in a Workload</source>
        <translation>在工作负载中使用</translation>
    </message>
    <message>
        <source>Use %1 in a workload</source>
        <translation>在工作负载中使用 %1</translation>
    </message>
    <message>
        <source>All pods that name a claim share its devices. You see the YAML before anything is sent.</source>
        <translation>引用同一申领的所有 Pod 共享其设备。发送之前你会先看到 YAML。</translation>
    </message>
    <message>
        <source>Each pod gets devices of its own. You see the YAML before anything is sent.</source>
        <translation>每个 Pod 获得各自的设备。发送之前你会先看到 YAML。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Container that gets the devices</source>
        <translation>获得设备的容器</translation>
    </message>
    <message>
        <source>A new Pod</source>
        <translation>新建 Pod</translation>
    </message>
    <message>
        <source>A new Deployment</source>
        <translation>新建 Deployment</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::WhatIfPage</name>
    <message>
        <source>Rehearse a drain</source>
        <translation>推演腾空</translation>
    </message>
    <message>
        <source>What-if</source>
        <translation>推演</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Nothing here is written to the cluster.</source>
        <translation>此处的内容都不会写入集群。</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Add change</source>
        <translation>添加变更</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Undo the last step in What-if</source>
        <translation>撤销推演中的上一步</translation>
    </message>
    <message>
        <source>Stack changes on the cluster as it is now, and see what fits, who is evicted and who cannot come back.</source>
        <translation>在集群的当前状态上叠加变更，查看哪些可放置、哪些被驱逐、哪些无法恢复。</translation>
    </message>
    <message>
        <source>Before or after</source>
        <translation>变更前或变更后</translation>
    </message>
    <message>
        <source>After</source>
        <translation>变更后</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>变更前</translation>
    </message>
    <message>
        <source>What if this device is tainted?</source>
        <translation>如果此设备带上污点会怎样？</translation>
    </message>
    <message>
        <source>What if this node is drained?</source>
        <translation>如果腾空此节点会怎样？</translation>
    </message>
    <message>
        <source>What if this node is cordoned?</source>
        <translation>如果封锁此节点会怎样？</translation>
    </message>
    <message>
        <source>What if a node like this is added?</source>
        <translation>如果添加一个同样的节点会怎样？</translation>
    </message>
    <message>
        <source>Scenarios (*.yaml *.yml *.json);;All files (*)</source>
        <translation>场景 (*.yaml *.yml *.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Nodes for all that waits</source>
        <translation>所有等待对象所需的节点</translation>
    </message>
    <message>
        <source>Nodes for these changes</source>
        <translation>这些变更所需的节点</translation>
    </message>
    <message>
        <source>Room for these changes</source>
        <translation>为这些变更腾出空间</translation>
    </message>
    <message>
        <source>Open scenario…</source>
        <translation>打开场景…</translation>
    </message>
    <message>
        <source>Save scenario…</source>
        <translation>保存场景…</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>复制为 Markdown</translation>
    </message>
    <message>
        <source>Copied as Markdown.</source>
        <translation>已复制为 Markdown。</translation>
    </message>
    <message>
        <source>Open scenario</source>
        <translation>打开场景</translation>
    </message>
    <message>
        <source>Save scenario</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>At the worst moment</source>
        <translation>最糟的时刻</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::WorkloadCard</name>
    <message>
        <source>Placements</source>
        <translation>放置结果</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本数</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>What would make it fit</source>
        <translation>怎样才能放置</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>尝试</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::YamlEditor</name>
    <message>
        <source>Completions</source>
        <translation>补全建议</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::YamlPage</name>
    <message>
        <source>in %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>claimboard::ui::YamlPane</name>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Add File…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add manifests to the draft</source>
        <translation>将清单添加到草稿</translation>
    </message>
    <message>
        <source>Manifests (*.yaml *.yml *.json)</source>
        <translation>清单 (*.yaml *.yml *.json)</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Field help</source>
        <translation>字段帮助</translation>
    </message>
    <message>
        <source>%1, required</source>
        <translation>%1，必填</translation>
    </message>
    <message>
        <source>Put the cursor on a field to read about it. Ctrl+Space completes.</source>
        <translation>将光标放在字段上可查看说明。按 Ctrl+Space 补全。</translation>
    </message>
</context>
<context>
    <name>claimboard::views::ClusterCatalog</name>
    <message>
        <source>Demo</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>A simulated cluster. Nothing that you do in it is kept.</source>
        <translation>模拟集群。在其中所做的操作都不会保留。</translation>
    </message>
</context>
<context>
    <name>claimboard::views::ClusterSet</name>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 为只读。</translation>
    </message>
    <message>
        <source>%1 does not serve %2.</source>
        <translation>%1 不提供%2。</translation>
    </message>
    <message>
        <source>You lack the permission &quot;%1&quot; on %2.</source>
        <translation>你在 %2 上缺少“%1”权限。</translation>
    </message>
    <message>
        <source>You lack the permission &quot;%1&quot; in namespace %2 of %3.</source>
        <translation>你在 %3 的命名空间 %2 中缺少“%1”权限。</translation>
    </message>
</context>
<context>
    <name>claimboard::views::Deletion</name>
    <message>
        <source>Pod %1 holds %2</source>
        <translation>Pod %1 占用 %2</translation>
    </message>
    <message>
        <source>%1 (%2) holds %3</source>
        <translation>%1（%2）占用 %3</translation>
    </message>
    <message>
        <source>Pod %1 names %2</source>
        <translation>Pod %1 引用 %2</translation>
    </message>
    <message>
        <source>%1 %2 names %3</source>
        <translation>%1 %2 引用 %3</translation>
    </message>
    <message>
        <source>A claim that is in use stays, as Terminating, until its holders have ended.</source>
        <translation>使用中的申领会保持“终止中”状态，直到其占用者全部结束。</translation>
    </message>
    <message>
        <source>Pods that name a missing claim cannot be scheduled.</source>
        <translation>引用了不存在的申领的 Pod 无法调度。</translation>
    </message>
    <message>
        <source>Pods keep the claims that they have, but new pods that name the template cannot start.</source>
        <translation>Pod 会保留已有的申领，但引用该模板的新 Pod 无法启动。</translation>
    </message>
    <message>
        <source>Claims that name a missing class cannot be allocated.</source>
        <translation>引用了不存在的设备类的申领无法分配。</translation>
    </message>
    <message>
        <source>The driver will publish the slice again.</source>
        <translation>驱动会重新发布该切片。</translation>
    </message>
    <message>
        <source>Everything in the namespace is deleted with it.</source>
        <translation>命名空间中的所有内容将一并删除。</translation>
    </message>
    <message>
        <source>The node&apos;s pods and slices are deleted with it.</source>
        <translation>节点的 Pod 和切片将一并删除。</translation>
    </message>
    <message>
        <source>The pod&apos;s owner may replace it.</source>
        <translation>Pod 的属主可能会重建它。</translation>
    </message>
    <message>
        <source>Not all pods are visible to you, so others may be affected.</source>
        <translation>部分 Pod 对你不可见，因此可能还有其他 Pod 受影响。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The workload&apos;s pods are deleted with it.</source>
        <translation>该工作负载的 Pod 会随之删除。</translation>
    </message>
    <message>
        <source>Every object of the kind is deleted with its definition.</source>
        <translation>该类别的所有对象会随其定义一起删除。</translation>
    </message>
    <message>
        <source>The volume&apos;s data may be deleted with it.</source>
        <translation>卷中的数据可能会随之删除。</translation>
    </message>
</context>
<context>
    <name>claimboard::views::LogFeed</name>
    <message>
        <source>This shows %1 of %2 logs. Choose a pod or a container to see another.</source>
        <translation>此处显示 %2 份日志中的 %1 份。选择一个 Pod 或容器可查看其他日志。</translation>
    </message>
    <message>
        <source>Waiting for the log to go on: %1</source>
        <translation>正在等待日志继续：%1</translation>
    </message>
</context>
<context>
    <name>claimboard::views::MapModel</name>
    <message numerus="yes">
        <source>%n more node(s)</source>
        <translation>
            <numerusform>另有 %n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>Open group</source>
        <translation>已展开的分组</translation>
    </message>
    <message>
        <source>Closed group</source>
        <translation>已折叠的分组</translation>
    </message>
</context>
<context>
    <name>claimboard::views::NodeDrain</name>
    <message>
        <source>The drain was cancelled. The node stays cordoned.</source>
        <translation>腾空已取消。节点保持封锁。</translation>
    </message>
    <message>
        <source>The drain has stopped, because the node was uncordoned.</source>
        <translation>节点已解除封锁，腾空因此停止。</translation>
    </message>
    <message>
        <source>The node cannot be seen, and so neither can its pods.</source>
        <translation>看不到该节点，因此也看不到它的 Pod。</translation>
    </message>
    <message>
        <source>It came after the confirmation, and would lose its work.</source>
        <translation>它在确认之后才出现，驱逐会使其工作丢失。</translation>
    </message>
    <message>
        <source>The node still has %1.</source>
        <translation>节点上仍有 %1。</translation>
    </message>
    <message>
        <source>Not all pods can be seen, so the node may still have some.</source>
        <translation>并非所有 Pod 都可见，节点上可能仍有 Pod。</translation>
    </message>
    <message>
        <source>The node is drained, and stays cordoned.</source>
        <translation>节点已腾空，并保持封锁。</translation>
    </message>
    <message>
        <source>Cordoning the node…</source>
        <translation>正在封锁节点…</translation>
    </message>
    <message>
        <source>Pods that have gone: %1 of %2.</source>
        <translation>已离开的 Pod：%1/%2。</translation>
    </message>
    <message>
        <source>Evicted</source>
        <translation>已驱逐</translation>
    </message>
    <message>
        <source>Terminating</source>
        <translation>终止中</translation>
    </message>
    <message>
        <source>Not evicted</source>
        <translation>未驱逐</translation>
    </message>
    <message>
        <source>Held up</source>
        <translation>被阻止</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>No controller recreates it.</source>
        <translation>没有控制器会重建它。</translation>
    </message>
    <message>
        <source>Its replacement is on %1.</source>
        <translation>它的替代 Pod 位于 %1。</translation>
    </message>
    <message>
        <source>Its replacement waits for a node.</source>
        <translation>它的替代 Pod 正在等待节点。</translation>
    </message>
    <message>
        <source>Drain</source>
        <comment>a noun</comment>
        <translation>腾空</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
</context>
<context>
    <name>claimboard::views::ObjectListModel</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>已折叠</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>已展开</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>操作</translation>
    </message>
</context>
<context>
    <name>claimboard::views::PoolInquiry</name>
    <message>
        <source>The cluster could not count its pools: %1</source>
        <translation>集群无法统计其资源池：%1</translation>
    </message>
    <message>
        <source>The cluster has not answered.</source>
        <translation>集群尚未响应。</translation>
    </message>
    <message>
        <source>It gives no figures while one of the driver&apos;s pools is incomplete, or while its controller manager has DRAResourcePoolStatus off.</source>
        <translation>当驱动的某个资源池不完整，或控制器管理器关闭了 DRAResourcePoolStatus 时，集群不会给出数据。</translation>
    </message>
</context>
<context>
    <name>claimboard::views::Settings</name>
    <message>
        <source>&quot;%1&quot; cannot be a namespace: use lower-case letters, digits and hyphens.</source>
        <translation>“%1”不能用作命名空间：请使用小写字母、数字和连字符。</translation>
    </message>
    <message>
        <source>Changes to the settings last only until Claimboard closes.</source>
        <translation>对设置的更改仅在 Claimboard 关闭前有效。</translation>
    </message>
    <message>
        <source>The settings in %1 could not be read: %2</source>
        <translation>无法读取 %1 中的设置：%2</translation>
    </message>
    <message>
        <source>The file was kept as %1.</source>
        <translation>该文件已保留为 %1。</translation>
    </message>
    <message>
        <source>The settings in %1 come from a newer Claimboard.</source>
        <translation>%1 中的设置来自更新版本的 Claimboard。</translation>
    </message>
    <message>
        <source>The settings in %1 are damaged at line %2, so the defaults apply.</source>
        <translation>%1 中的设置在第 %2 行已损坏，因此使用默认值。</translation>
    </message>
    <message>
        <source>The settings in %1 are damaged.</source>
        <translation>%1 中的设置已损坏。</translation>
    </message>
</context>
<context>
    <name>claimboard::views::Submission</name>
    <message>
        <source>There is no object to submit.</source>
        <translation>没有可提交的对象。</translation>
    </message>
    <message>
        <source>It has been created already.</source>
        <translation>它已被创建。</translation>
    </message>
    <message>
        <source>The status belongs to the cluster, so changes to it are not sent.</source>
        <translation>状态由集群管理，因此对它的更改不会发送。</translation>
    </message>
    <message>
        <source>It has been deleted and created again since the draft began.</source>
        <translation>自草稿开始以来，它已被删除并重新创建。</translation>
    </message>
    <message>
        <source>It no longer exists, so it is created anew.</source>
        <translation>它已不存在，因此将重新创建。</translation>
    </message>
    <message>
        <source>This is a new object. %1 stays as it is.</source>
        <translation>这是一个新对象。%1 保持不变。</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>This name is taken.</source>
        <translation>此名称已被使用。</translation>
    </message>
    <message>
        <source>The server would refuse the new %1.</source>
        <translation>服务器会拒绝新的 %1。</translation>
    </message>
    <message>
        <source>The server drops %1. Its feature gate may be off.</source>
        <translation>服务器会丢弃 %1。其特性门控可能已关闭。</translation>
    </message>
    <message>
        <source>Nothing was deleted, because the old object could not be put on disk first.</source>
        <translation>未删除任何内容，因为无法先将旧对象保存到磁盘。</translation>
    </message>
    <message>
        <source>The old %1 is still being deleted.</source>
        <translation>旧的 %1 仍在删除中。</translation>
    </message>
    <message>
        <source>A finalizer holds it. Submit again once it is gone.</source>
        <translation>它被终结器保留。请在它消失后再次提交。</translation>
    </message>
    <message numerus="yes">
        <source>The %n object(s) before it (was|were) written, and will not be sent again.</source>
        <translation>
            <numerusform>它之前的 %n 个对象已写入，不会再次发送。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds devices, so it cannot be replaced.</source>
        <translation>%1 正占用设备，因此无法替换。</translation>
    </message>
    <message>
        <source>%1 is in use by %2, so it cannot be replaced.</source>
        <translation>%1 正被 %2 使用，因此无法替换。</translation>
    </message>
    <message>
        <source>A claim&apos;s spec cannot change. Save yours as a copy, or submit it once the claim is free.</source>
        <translation>申领的规约不可更改。请另存为副本，或等申领空闲后再提交。</translation>
    </message>
    <message>
        <source>A quota has no room for a second %1, and the quotas cannot be read to tell whether deleting the old one makes room.</source>
        <translation>配额容不下第二个 %1，且无法读取配额，因此无法判断删除旧对象能否腾出空间。</translation>
    </message>
    <message>
        <source>That needs the permission &quot;list&quot; on resourcequotas.</source>
        <translation>这需要 resourcequotas 的“list”权限。</translation>
    </message>
    <message>
        <source>The new %1 would exceed a quota, even once the old one is deleted.</source>
        <translation>即使删除旧对象，新的 %1 仍会超出配额。</translation>
    </message>
    <message>
        <source>The server can check it only once its definition exists.</source>
        <translation>其定义存在之后，服务器才能检查它。</translation>
    </message>
    <message>
        <source>The server can check it only once the objects before it exist.</source>
        <translation>前面的对象存在之后，服务器才能检查它。</translation>
    </message>
    <message>
        <source>%1 lacks some of its values.</source>
        <translation>%1 缺少部分值。</translation>
    </message>
</context>
<context>
    <name>claimboard::views::WriteBatch</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
</TS>
