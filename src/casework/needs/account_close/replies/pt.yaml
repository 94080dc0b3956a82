need_account.close: Encerrar a minha conta
specialist_account: Esse tipo de alteração da conta é tratado por um especialista. Por agora nada foi alterado.
