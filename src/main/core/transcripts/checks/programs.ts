export const CANNOT_FAIL =
  /^(?:cd|echo|printf|export|set|source|\.|pushd|popd|sleep|true|tail|head|tee|cat|Set-Location)$/;
const LOOKS_AROUND =
  /^(?:git|gh|grep|rg|ls|find|sed|awk|wc|rm|cp|mv|mkdir|chmod|which|curl|kill|diff|sort|jq|docker|for|test|\[|Select-\w+)$/;

/** Whether a command does work of its own, as against the shell's and the system's small tools. */
export const isProgram = (name: string): boolean => !CANNOT_FAIL.test(name) && !LOOKS_AROUND.test(name);
